package org.jompe.lowered;

import org.jompe.loop.LoopCost;
import org.jompe.team.Padded;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * Times one thread's loops, and teaches their sites what they cost. Only that thread calls its methods, and it is an object of
 * its own so that they take no cache line from the workers.
 */
final class LoopTimer extends Padded {
    private final ThreadContext owner;
    private long startTime;
    private long sharingTime;
    private long breakEvenNanos;

    /** The thread's time per iteration over its own range, or 0 until it has got through that. */
    private float ownNanosPerIteration;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    LoopTimer(ThreadContext owner) {
        this.owner = owner;
    }

    void start(Site<?> site) {
        startTime = System.nanoTime();
        owner.rhythm().constructStarts(startTime);
        long checkNanos = site.isAlwaysSafe() ? 0 : owner.initialisers().lastingCostNanos();
        breakEvenNanos = LoopCost.breakEvenNanos(owner.rhythm().isInBurst()) + 2 * checkNanos;
        ownNanosPerIteration = 0;
    }

    /** Returns how long the present loop must take on one thread for a team to pay. */
    long breakEvenNanos() {
        return breakEvenNanos;
    }

    long elapsedNanos() {
        return System.nanoTime() - startTime;
    }

    void sharingStarts() {
        sharingTime = System.nanoTime();
    }

    /** Notes that the thread has run dry. Only the first time counts. */
    void ownRangeEnds(long iterations) {
        if (ownNanosPerIteration == 0 && iterations > 0) {
            ownNanosPerIteration = (float) (System.nanoTime() - sharingTime) / (float) iterations;
        }
    }

    /** Ends a loop that has run so many iterations, or 0 if it shows nothing of their cost. */
    void end(LoopCost cost, long trips, boolean shared) {
        long elapsed = elapsedNanos();
        owner.rhythm().constructEnds(startTime + elapsed);
        if (trips > 0) {
            // The thread's own range may have been the cheap end of the loop.
            long beyondOverhead = shared ? elapsed - breakEvenNanos : elapsed;
            cost.learn(trips, Math.max(ownNanosPerIteration, (float) beyondOverhead / (float) trips));
        }
    }
}
