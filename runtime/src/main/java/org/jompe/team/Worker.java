package org.jompe.team;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jompe.env.OmpEnvironment;
import org.jompe.env.WaitPolicy;
import org.jspecify.annotations.Nullable;

/**
 * A pooled thread that fills one seat at a time.
 *
 * <p>Its whole state is the content of its mailbox:
 *
 * <pre>
 * an Idle     awake           to a seat (any recruiter), or to ASLEEP (worker)
 * seat.left   such an Idle    also to a job (that seat's recruiter)
 * ASLEEP      parked          to a seat (any recruiter, who then unparks), or to RETIRED (worker)
 * a seat      offered         to seat.taken (worker), or back to an Idle (recruiter)
 * seat.taken  working         to seat.left (worker), which also tells the recruiter that the work is done
 * a job       working again   likewise. It cannot be withdrawn, so a fork and a join are one write each.
 * </pre>
 *
 * <p>Whoever closes the pool may also retire an idle worker.
 *
 * <p>No wake-up is lost: the worker parks only while the mailbox says ASLEEP, and whoever replaces ASLEEP unparks it
 * afterwards. No seat is filled twice: taking and withdrawing are compare-and-sets from the same content. A recruiter
 * that parks first publishes itself in the seat and then reads the mailbox, while the worker first writes the mailbox
 * and then reads the seat; all four accesses are volatile, so at least one of the two sees the other.
 */
final class Worker extends Thread {
    private static final Idle AWAKE = new Idle();
    private static final Object ASLEEP = new Object();
    private static final Object RETIRED = new Object();
    private static final int DEPTH_KEPT_ASLEEP = 2;
    private static final long SURPLUS_KEEP_ALIVE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** Its own context, or that of a compartment which it is visiting. Only this thread touches it. */
    ThreadContext present;

    private final ThreadContext context;
    private final WorkerPool pool;
    private final Mailbox mailbox = new Mailbox();
    private final int index;
    private final boolean surplus;

    /** When this worker last fell asleep, and was last woken. Only hints, so races on them are harmless. */
    private long sleptAt;

    private long wokenAt;

    /** Whether the last sleep was too short to have been worth it. */
    private boolean inBurst;

    /** The size of the last team, which says whether there are cores to spin on. */
    private int teamSize;

    /** Marks a worker as idle and awake. */
    static final class Idle {}

    /** Creates a worker that holds an offer. A surplus one ends when it has been idle for a while. */
    Worker(WorkerPool pool, int index, boolean surplus, Seat offer) {
        super(null, null, "jompe-worker-".concat(Integer.toString(index + 1)), OmpEnvironment.STACK_SIZE, false);
        this.pool = pool;
        context = ThreadContext.current().forWorker();
        present = context;
        this.index = index;
        this.surplus = surplus;
        setDaemon(true);
        setContextClassLoader(null);
        mailbox.content = offer;
    }

    boolean belongsTo(WorkerPool other) {
        return pool == other;
    }

    /** Offers a seat, and returns false if this worker is not idle. Any thread may call it. */
    boolean offer(Seat seat) {
        for (Object state = mailbox.content; state == ASLEEP || state instanceof Idle; state = mailbox.content) {
            if (mailbox.compareAndSet(state, seat)) {
                if (state == ASLEEP) {
                    wokenAt = System.nanoTime();
                    LockSupport.unpark(this);
                }
                return true;
            }
        }
        return false;
    }

    /** Gives this worker a job in the seat that it has just left, and returns false if it has moved on. */
    boolean offerAgain(Seat seat, Object job) {
        return mailbox.compareAndSet(seat.left, job);
    }

    /** Takes an offer back, and returns false if it is too late. Only the recruiter calls it. */
    boolean withdraw(Seat seat) {
        return mailbox.content == seat && mailbox.compareAndSet(seat, AWAKE);
    }

    /** Has this worker end, unless it is busy. Any thread may call it, once no team needs the pool any more. */
    void retireIfIdle() {
        Object state = mailbox.content;
        if ((state == ASLEEP || state instanceof Idle) && mailbox.compareAndSet(state, RETIRED)) {
            LockSupport.unpark(this);
        }
    }

    /** Returns whether this worker, if busy, seems to be running tasks outside any team. Any thread may call it. */
    boolean isHelpingWithTasks() {
        Seat seat = mailbox.content instanceof Seat offered ? offered : mailbox.seat;
        return seat != null && seat.team.isUnnested();
    }

    /** Returns whether this worker's recruiter seems to have parked, and so left a core free. Any thread may call it. */
    boolean isAwaited() {
        Seat seat = mailbox.seat;
        return seat != null && seat.waiter != null;
    }

    /** Waits until this worker has taken the seat and left it again. Only the recruiter calls it. */
    void awaitDone(Seat seat, @Nullable Object job, Spin spin) {
        while (isEngaged(seat, job)) {
            if (!spin.again()) {
                parkUntilDone(seat, job);
                return;
            }
        }
    }

    /** A lambda that captures nothing is one object, so another team may have handed over the same job since. */
    private boolean isEngaged(Seat seat, @Nullable Object job) {
        Object state = mailbox.content;
        return state == job ? mailbox.seat == seat : state == seat || state == seat.taken;
    }

    private void parkUntilDone(Seat seat, @Nullable Object job) {
        boolean interrupted = false;
        seat.waiter = Thread.currentThread();
        while (isEngaged(seat, job)) {
            LockSupport.park(seat);
            interrupted |= Thread.interrupted();
        }
        seat.waiter = null;
        Spin.restoreInterrupt(interrupted);
    }

    @Override
    public void run() {
        while (serve()) {}
        context.stay.forgetTeams(0);
        pool.remove(index);
    }

    /** Acts on the mailbox once, and returns false to retire. A method of its own, as the JIT compiles a long loop late. */
    private boolean serve() {
        Object state = requireNonNull(mailbox.content);
        if (state instanceof Idle) {
            linger(state);
        } else if (state instanceof Seat seat) {
            take(seat);
        } else if (state == ASLEEP) {
            sleepUntilOffered();
        } else if (state != RETIRED) {
            fill(requireNonNull(mailbox.seat), state);
        }
        return state != RETIRED;
    }

    private void linger(Object idle) {
        Spin spin = context.spin.start(OmpEnvironment.WAIT_POLICY.lingerNanos(inBurst), teamSize);
        while (mailbox.content == idle) {
            if (!spin.again()) {
                sleptAt = System.nanoTime() - (inBurst ? WaitPolicy.BURST_NANOS : 0);
                mailbox.compareAndSet(idle, ASLEEP);
                return;
            }
        }
    }

    private void take(Seat seat) {
        if (mailbox.seat != seat) {
            mailbox.seat = seat;
        }
        if (mailbox.compareAndSet(seat, seat.taken)) {
            Object job = seat.job;
            if (job != null) {
                seat.job = null;
            }
            fill(seat, job);
        }
    }

    private void fill(Seat seat, @Nullable Object job) {
        Team team = seat.team;
        try {
            if (teamSize != team.size()) {
                teamSize = team.size();
            }
            team.serve(seat, context, job);
        } catch (Throwable failure) {
            team.fail(failure);
        } finally {
            Thread.interrupted(); // One construct's interrupt must not reach the next.
            mailbox.content = seat.left;
            LockSupport.unpark(seat.waiter);
        }
    }

    private void sleepUntilOffered() {
        // An idle pool keeps no application alive.
        setContextClassLoader(null);
        mailbox.seat = null;
        context.stay.forgetTeams(DEPTH_KEPT_ASLEEP);
        while (mailbox.content == ASLEEP) {
            Thread.interrupted();
            long left = surplus ? sleptAt + SURPLUS_KEEP_ALIVE_NANOS - System.nanoTime() : 0;
            if (!surplus) {
                LockSupport.park(this);
            } else if (left > 0) {
                LockSupport.parkNanos(this, left);
            } else {
                mailbox.compareAndSet(ASLEEP, RETIRED);
            }
        }
        inBurst = wokenAt - sleptAt < WaitPolicy.BURST_NANOS;
    }
}
