package org.jompe.lowered;

import org.jompe.env.Schedule;
import org.jompe.loop.Iterations;
import org.jompe.platform.host.Binding;
import org.jompe.team.Padded;
import org.jompe.team.Staffing;
import org.jompe.team.Turnstile;
import org.jspecify.annotations.Nullable;

/**
 * The clauses of one execution of a {@code parallel for}: translated code states them, and then has a {@link LoopTeam} run it.
 *
 * @param <X> what the compiler lets the body throw
 */
@SuppressWarnings("exports") // It inherits only padding.
public final class ParallelLoop<X extends Throwable> extends Padded {
    Site<?> site;
    long trips;
    Schedule.Kind kind = Schedule.Kind.BALANCED;
    int requestedThreads;
    boolean everyThread;

    @Nullable
    Turnstile turnstile;

    @Nullable
    Binding binding;

    private final LoopTeam team;

    /** Null until a loop has had some, since their classes add to start-up. */
    private @Nullable Reductions reductions;

    private long chunk;
    private boolean reproducible;
    private boolean concurrent;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    ParallelLoop(LoopTeam team, Site<?> site) {
        this.team = team;
        this.site = site;
    }

    @SuppressWarnings("unchecked") // X exists only for the compiler.
    static <X extends Throwable> ParallelLoop<X> prepare(Site<X> site, long trips, Schedule schedule, int threads) {
        ParallelLoop<X> loop = (ParallelLoop<X>) LoopTeam.take(site).loop;
        // A store of a reference costs a collector's barrier, and these seldom change.
        if (loop.site != site || loop.kind != schedule.kind()) {
            loop.site = site;
            loop.kind = schedule.kind();
        }
        loop.chunk = schedule.chunk();
        loop.reproducible = schedule.kind() == Schedule.Kind.BALANCED;
        loop.trips = trips;
        loop.requestedThreads = threads;
        loop.concurrent = false;
        loop.everyThread = false;
        loop.binding = null;
        return loop;
    }

    /** States an {@code ordered} clause. */
    public ParallelLoop<X> ordered() {
        turnstile = new Turnstile();
        kind = new Schedule(kind, chunk).monotonic().kind();
        concurrent |= kind == Schedule.Kind.STATIC;
        return this;
    }

    /** Says that iterations may wait for each other, as sections do, so that each seat needs a thread of its own. */
    public ParallelLoop<X> concurrent() {
        concurrent = true;
        return this;
    }

    /** Says that every thread of the team has to run the body, with or without iterations, as for {@code copyin}. */
    public ParallelLoop<X> everyThread() {
        everyThread = true;
        return concurrent();
    }

    /** States a {@code proc_bind} clause. */
    public ParallelLoop<X> bound(OmpBinding clause) {
        binding = clause.policy;
        return this;
    }

    /** Returns where to state the reductions. */
    public OmpReductions reductions() {
        if (reductions == null) {
            reductions = new Reductions();
        }
        return reductions.at(site.place);
    }

    /** Runs the loop to its end. Whatever the body throws is thrown here, checked or not. */
    public void run(TeamBody<X> body) {
        Throwable failure = team.run(body);
        if (turnstile != null) {
            turnstile = null;
        }
        if (reductions != null) {
            reductions.clear();
        }
        if (failure != null) {
            team.throwToOwner(failure);
        }
    }

    /** Returns whether the results are the same for every size of team. */
    boolean isResizable() {
        return reproducible || reductions == null || !reductions.dependOnOrder();
    }

    boolean mayStayAlone() {
        return kind == Schedule.Kind.BALANCED && requestedThreads == 0 && !concurrent;
    }

    Staffing staffing() {
        if (kind != Schedule.Kind.STATIC) {
            return concurrent ? Staffing.EXACT : Staffing.OPTIONAL;
        }
        return concurrent || requestedThreads > 0 ? Staffing.EXACT : Staffing.STAND_IN;
    }

    /** Returns the iterations that are dealt out together, or 0 if the loop does not say. */
    long unit(long blockSize) {
        return reproducible ? blockSize : chunk;
    }

    /** Makes room for the partial results, and returns the size of a reproducible sum's blocks, or 0 if there is none. */
    long startReductions(int seats) {
        if (reductions == null) {
            return 0;
        }
        if (trips == 0 || !reproducible || !reductions.dependOnOrder()) {
            reductions.startLoop(0, trips == 0 && !everyThread ? 0 : seats);
            return 0;
        }
        long blocks = reductions.blocks(trips, site.has(Site.LIGHT));
        long blockSize = blocks == 1 ? trips : Iterations.ceilDiv(trips, blocks);
        reductions.startLoop(blocks == 1 ? 1 : (int) Iterations.ceilDiv(trips, blockSize), seats);
        return blockSize;
    }
}
