package org.jompe.lowered;

import java.util.Arrays;
import org.jompe.loop.Iterations;
import org.jompe.loop.LoopCost;
import org.jompe.loop.Schedule;
import org.jompe.team.Staffing;
import org.jompe.team.Team;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a {@code parallel for}: translated code states its clauses, and then runs it.
 *
 * <p>A loop that its site expects to be cheap starts on the encountering thread alone. That thread looks at the clock
 * after a first small claim, and forks after all if the loop has become dear.
 *
 * @param <X> what the compiler lets the body throw
 */
public final class ParallelLoop<X extends Throwable> extends Team {
    /** The part of a loop that a lone thread runs before it checks that the loop is still cheap. */
    private static final int PROBE_DIVISOR = 16;

    /** How often a seat with vacant children looks for workers that other teams have released. */
    private static final int CLAIMS_PER_RECRUITING = 16;

    private final Iterations iterations = new Iterations();
    private final Reductions reductions = new Reductions();
    private OmpShare[] shares = {};
    private LoopSite<X> site;
    private @Nullable Body<X> body;
    private long trips;
    private Schedule.Kind kind = Schedule.Kind.BALANCED;
    private int chunk;
    private int requestedThreads;
    private boolean parallel;
    private long blockSize;
    private boolean dealt;
    private long startTime;

    /** The encountering thread's time per iteration over its own range, or 0 until it has got through that. */
    private float ownNanosPerIteration;

    private long ownStartTime;

    /** What each thread of the team runs: it takes runs of iterations from its share until there are none. */
    @FunctionalInterface
    public interface Body<X extends Throwable> {
        /** Runs the calling thread's part of the loop. */
        void run(OmpShare share) throws X;
    }

    private ParallelLoop(ThreadContext owner, LoopSite<X> site) {
        super(owner);
        this.site = site;
    }

    @SuppressWarnings("unchecked") // X exists only for the compiler.
    static <X extends Throwable> ParallelLoop<X> prepare(LoopSite<X> site, long trips) {
        ThreadContext context = ThreadContext.current();
        ParallelLoop<X> loop = context.takeIdleTeam() instanceof ParallelLoop<?> idle
                ? (ParallelLoop<X>) idle
                : new ParallelLoop<>(context, site);
        if (loop.site != site) {
            loop.site = site;
        }
        loop.trips = trips;
        loop.requestedThreads = 0;
        loop.parallel = true;
        return loop.schedule(Schedule.Kind.BALANCED, 0);
    }

    /** States {@code schedule(static)}. */
    public ParallelLoop<X> scheduleStatic() {
        return schedule(Schedule.Kind.STATIC, 0);
    }

    /** States {@code schedule(static, chunk)}. */
    public ParallelLoop<X> scheduleStatic(long chunk) {
        return schedule(Schedule.Kind.STATIC, checkedChunk(chunk));
    }

    /** States {@code schedule(dynamic, chunk)}. */
    public ParallelLoop<X> scheduleDynamic(long chunk) {
        return schedule(Schedule.Kind.DYNAMIC, checkedChunk(chunk));
    }

    /** States {@code schedule(monotonic : dynamic, chunk)}. */
    public ParallelLoop<X> scheduleMonotonic(long chunk) {
        return schedule(Schedule.Kind.MONOTONIC_DYNAMIC, checkedChunk(chunk));
    }

    /** States {@code schedule(guided, chunk)}. */
    public ParallelLoop<X> scheduleGuided(long chunk) {
        return schedule(Schedule.Kind.GUIDED, checkedChunk(chunk));
    }

    /** States {@code schedule(runtime)}. */
    public ParallelLoop<X> scheduleRuntime() {
        Schedule schedule = Schedule.ofEnvironment();
        return schedule(schedule.kind(), schedule.chunk());
    }

    private ParallelLoop<X> schedule(Schedule.Kind kind, int chunk) {
        if (this.kind != kind) {
            this.kind = kind;
        }
        this.chunk = chunk;
        return this;
    }

    private int checkedChunk(long chunk) {
        if (chunk < 1) {
            throw new IllegalArgumentException(site.place + ": a chunk has at least 1 iteration, not " + chunk);
        }
        return (int) Math.min(chunk, Integer.MAX_VALUE);
    }

    /** States a {@code num_threads} clause. */
    public ParallelLoop<X> numThreads(long threads) {
        requestedThreads = ThreadContext.checkedTeamSize(threads, site.place);
        return this;
    }

    /** States an {@code if} clause. */
    public ParallelLoop<X> when(boolean condition) {
        parallel = condition;
        return this;
    }

    /** States that a variable is reduced, and returns the reduction. */
    public <R extends OmpReduction> R reduce(R reduction) {
        reductions.add(reduction, site.place);
        return reduction;
    }

    /** Runs the loop to its end. Whatever the body throws is thrown here, checked or not. */
    public void run(Body<X> body) {
        this.body = body;
        Throwable failure = trips == 0 ? null : runTeam();
        this.body = null;
        reductions.finish(failure == null && trips > 0);
        owner().keepIdleTeam(this);
        if (failure != null) {
            ParallelLoop.<RuntimeException>throwUnchecked(failure);
        }
    }

    /** Returns the value that the serial loop would leave in an {@code int} counter. */
    public int after(int start, long step) {
        return (int) (start + trips * step);
    }

    /** Returns the value that the serial loop would leave in a {@code long} counter. */
    public long after(long start, long step) {
        return start + trips * step;
    }

    private @Nullable Throwable runTeam() {
        int size = formTeam();
        dealt = false;
        shares[0].reset(blockSize);
        if (size == 1) {
            return run();
        }
        ThreadContext context = owner();
        startTime = System.nanoTime();
        context.constructStarts(startTime);
        boolean mayStayAlone = kind == Schedule.Kind.BALANCED && requestedThreads == 0;
        if (!mayStayAlone || (trips > 1 && !site.cost.isTooCheapToShare(trips, context.isInBurst()))) {
            deal(site.cost.nanosPerIteration());
        }
        Throwable failure = run();
        long endTime = System.nanoTime();
        context.constructEnds(endTime);
        if (failure == null) {
            learn(endTime - startTime);
        }
        return failure;
    }

    private int formTeam() {
        boolean balanced = kind == Schedule.Kind.BALANCED;
        boolean resizable = balanced || !reductions.dependOnOrder();
        int size = parallel ? owner().teamSizeFor(requestedThreads, resizable) : 1;
        Staffing fixedShares = requestedThreads > 0 ? Staffing.EXACT : Staffing.STAND_IN;
        form(size, kind == Schedule.Kind.STATIC ? fixedShares : Staffing.OPTIONAL, requestedThreads > 0);
        if (shares.length < size) {
            OmpShare[] grown = Arrays.copyOf(shares, size);
            for (int seat = shares.length; seat < size; seat++) {
                grown[seat] = new OmpShare(this, seat);
            }
            shares = grown;
        }
        blockSize = reductions.start(trips, size, balanced);
        iterations.plan(trips, kind, balanced ? blockSize : chunk, size);
        return size;
    }

    private void deal(double nanosPerIteration) {
        int usedSeats = iterations.deal(shares[0], nanosPerIteration);
        dealt = true;
        ownNanosPerIteration = 0;
        if (site.isSafeToFork(owner())) {
            fork(usedSeats);
        }
    }

    private void learn(long elapsedNanos) {
        if (!dealt) {
            site.cost.learn((float) elapsedNanos / (float) trips);
            return;
        }
        // The encountering thread's own range may have been the cheap end of the loop.
        long beyondOverhead = elapsedNanos - LoopCost.breakEvenNanos(owner().isInBurst());
        site.cost.learn(Math.max(ownNanosPerIteration, (float) beyondOverhead / (float) trips));
    }

    @Override
    protected void work(int seat) throws X {
        OmpShare share = shares[seat];
        if (seat > 0) {
            share.reset(blockSize);
        }
        if (dealt) {
            startSharing(share);
        }
        if (body != null) {
            body.run(share);
        }
    }

    private void startSharing(OmpShare share) {
        share.hasVacancies = recruit(share.seat());
        if (share.seat() == 0) {
            ownStartTime = System.nanoTime();
        }
    }

    /** Gives a seat more iterations, and returns false if it is done. Only the thread in that seat calls it. */
    boolean claim(OmpShare share) {
        if (!dealt) {
            return claimAlone(share);
        }
        if (isCancelled()) {
            return false;
        }
        if (share.hasVacancies && share.claims() % CLAIMS_PER_RECRUITING == 1) {
            share.hasVacancies = recruit(share.seat());
        }
        return iterations.claim(share) || claimStolen(share);
    }

    private boolean claimStolen(OmpShare share) {
        if (share.seat() == 0 && ownNanosPerIteration == 0 && share.iterations() > 0) {
            ownNanosPerIteration = (float) (System.nanoTime() - ownStartTime) / (float) share.iterations();
        }
        while (iterations.steal(share)) {
            if (iterations.claim(share)) {
                return true;
            }
        }
        return false;
    }

    private boolean claimAlone(OmpShare share) {
        if (size() > 1 && share.claims() == 0) {
            return iterations.claimAlone(share, iterations.units() / PROBE_DIVISOR + 1);
        }
        if (size() > 1 && share.claims() == 1 && share.iterations() < trips) {
            long elapsed = System.nanoTime() - startTime;
            if (elapsed > LoopCost.breakEvenNanos(owner().isInBurst())) {
                deal((double) elapsed / share.iterations());
                startSharing(share);
                return claim(share);
            }
        }
        return iterations.claimAlone(share, Long.MAX_VALUE);
    }

    long trips() {
        return trips;
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwUnchecked(Throwable failure) throws T {
        throw (T) failure;
    }
}
