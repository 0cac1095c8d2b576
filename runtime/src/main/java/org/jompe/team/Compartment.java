package org.jompe.team;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jompe.env.OmpEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * A pool of workers that can be closed, and a context for each thread that uses it. Any thread may call its methods.
 *
 * <p>A thread has that context only during a {@link Visit}. In between, its thread-locals hold nothing of Jompe's but
 * through a plain array that {@link #close} empties, so a thread that outlives the application cannot keep its classes.
 */
public final class Compartment {
    private static final long PAUSE_NANOS = 200_000;

    private final int threads;
    private final WorkerPool pool;

    @SuppressWarnings("ThreadLocalUsage") // A static one would tie the threads to this class.
    private final ThreadLocal<@Nullable Object[]> holderOfThread = new ThreadLocal<>();

    private final Set<@Nullable Object[]> holders =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private final Visit within = new Visit(null);
    private volatile boolean closed;

    /** Creates a compartment whose teams have so many threads by default. */
    public Compartment(int threads) {
        this.threads = threads;
        pool = new WorkerPool(threads);
    }

    /** Returns the calling thread's tasks if it is in this compartment already, and has had any. */
    public @Nullable Activity activityWithin() {
        ThreadContext present = ThreadContext.currentIfAny();
        return present != null && present.pool == pool ? present.activity() : null;
    }

    /** Has the calling thread's constructs use this compartment, until the visit is closed. */
    public Visit enter() {
        ThreadContext present = ThreadContext.currentIfAny();
        if (present != null && present.pool == pool) {
            return within;
        }
        @Nullable Object[] holder = holderOfThread.get();
        Visit visit = holder != null && holder[0] instanceof Visit known ? known : welcome();
        // It may have come back through another compartment, and then needs a second context.
        return visit.active ? new Visit(newContext()).begin(present, true) : visit.begin(present, false);
    }

    /** Throws if it has been closed. */
    public void requireOpen() {
        if (closed) {
            throw new IllegalStateException("this Jompe runtime has been closed");
        }
    }

    /** Waits for the visits under way, and ends the workers. An interrupt is kept for later. */
    public void close() {
        ThreadContext present = ThreadContext.currentIfAny();
        @Nullable Object[] own = holderOfThread.get();
        if ((present != null && present.pool == pool)
                || (Thread.currentThread() instanceof Worker worker && worker.belongsTo(pool))
                || (own != null && own[0] instanceof Visit visit && visit.active)) {
            throw new IllegalStateException("a Jompe runtime cannot be closed by work that it is running");
        }
        closed = true;
        boolean interrupted = false;
        List<@Nullable Object[]> known;
        synchronized (holders) {
            known = List.copyOf(holders);
        }
        for (@Nullable Object[] holder : known) {
            while (holder[0] instanceof Visit visit && visit.active && visit.thread.isAlive()) {
                interrupted |= pause();
            }
            holder[0] = null;
        }
        while (!pool.retireAll() || Initialisations.isBeingSetUp()) {
            interrupted |= pause();
        }
        Spin.restoreInterrupt(interrupted);
    }

    /** Closing is rare, so nobody pays to announce that they have left. */
    private boolean pause() {
        LockSupport.parkNanos(this, PAUSE_NANOS);
        return Thread.interrupted();
    }

    private Visit welcome() {
        Visit visit = new Visit(newContext());
        @Nullable Object[] holder = {visit};
        synchronized (holders) {
            requireOpen();
            holders.add(holder);
        }
        holderOfThread.set(holder);
        return visit;
    }

    private ThreadContext newContext() {
        return ThreadContext.ofCaller(pool, OmpEnvironment.INITIAL_CONTROLS.withThreads(threads));
    }

    /** One thread's use of the compartment. Only that thread calls its methods. */
    public final class Visit implements AutoCloseable {
        /** Null if the thread is in the compartment anyway. */
        private final @Nullable ThreadContext context;

        /** One that has died with a scope open will never leave. */
        private final Thread thread = Thread.currentThread();

        private @Nullable ThreadContext outer;

        /** A visit sets it and then reads {@link #closed}, and closing does the reverse, so one sees the other. */
        private volatile boolean active;

        private Visit(@Nullable ThreadContext context) {
            this.context = context;
        }

        private Visit begin(@Nullable ThreadContext present, boolean admitted) {
            active = true;
            if (closed && !admitted) {
                active = false;
                requireOpen();
            }
            outer = present;
            ThreadContext.makeCurrent(context);
            return this;
        }

        /** Returns whether the thread has not gone on into another compartment. */
        public boolean isInnermost() {
            return context == null || context == ThreadContext.currentIfAny();
        }

        @Override
        public void close() {
            if (context != null) {
                ThreadContext.makeCurrent(outer);
                outer = null;
                active = false;
            }
        }
    }
}
