package org.jompe.lowered;

import org.jompe.loop.LoopCost;
import org.jompe.report.ExitReport;
import org.jompe.team.ThreadContext;

/**
 * One {@code parallel for} in the source.
 *
 * @param <X> what the compiler lets the loop's body throw
 */
public final class LoopSite<X extends Throwable> {
    static {
        ExitReport.install();
    }

    final String place;
    final LoopCost cost = new LoopCost();

    private final boolean callsOut;

    /** Only ever set, and only a hint to skip work, so a thread that misses the write loses nothing but time. */
    private boolean ranOutsideInitialiser;

    /**
     * Creates a site.
     *
     * @param callsOut whether the body may run code, or touch fields, of other classes than its own
     */
    public LoopSite(String place, boolean callsOut) {
        this.place = place;
        this.callsOut = callsOut;
    }

    /** Prepares a loop over the elements of an array or a list. */
    public ParallelLoop<X> loop(long trips) {
        return ParallelLoop.prepare(this, trips);
    }

    /** Prepares a loop that runs while its variable is in {@code relation} to {@code bound}. */
    public ParallelLoop<X> loop(long start, OmpRelation relation, long bound, long step) {
        return loop(relation.trips(start, bound, step, place));
    }

    /** Prepares a loop whose bound is not a whole number. */
    public ParallelLoop<X> loop(long start, OmpRelation relation, double bound, long step) {
        return loop(relation.trips(start, bound, step, place));
    }

    /** Returns false if a worker could wait forever for a class that the calling thread is initialising. */
    boolean isSafeToFork(ThreadContext context) {
        if (!ranOutsideInitialiser) {
            ranOutsideInitialiser = !context.isInitialisingClass(false);
            return ranOutsideInitialiser;
        }
        // The loop's own class is ready for good, but a callback may come from one that is not.
        return !callsOut || !context.isInitialisingClass(true);
    }
}
