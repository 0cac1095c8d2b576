package org.jompe.team;

import org.jompe.env.WaitPolicy;

/** How closely one thread's constructs follow each other. Only that thread may call its methods. */
public final class Rhythm {
    private long lastConstructEnd = System.nanoTime() - 2 * WaitPolicy.BURST_NANOS;
    private long gapNanos;
    private boolean inBurst;
    private boolean outsideInitialiser;

    Rhythm() {}

    /** Notes when a construct starts, which decides whether it {@linkplain #isInBurst belongs to a burst}. */
    public void constructStarts(long nanoTime) {
        gapNanos = nanoTime - lastConstructEnd;
        inBurst = gapNanos < WaitPolicy.BURST_NANOS;
        outsideInitialiser &= inBurst;
    }

    /** Notes when a construct ends. */
    public void constructEnds(long nanoTime) {
        lastConstructEnd = nanoTime;
    }

    /** Returns the time from the end of the last construct to the start of the present one. */
    public long gapNanos() {
        return gapNanos;
    }

    /** Returns whether the present construct closely follows the last, so that workers are awake or worth waking. */
    public boolean isInBurst() {
        return inBurst;
    }

    /**
     * Returns whether a static initialiser is on this thread's stack. A worker that touched its class would then wait
     * for this thread, which waits for the worker.
     *
     * @param trustBurst whether a clean look earlier in this burst will do; loading a class takes longer than a burst's
     *     gaps, and looking takes microseconds
     */
    public boolean isInitialisingClass(boolean trustBurst) {
        if (!(trustBurst && outsideInitialiser)) {
            outsideInitialiser = !InitialiserFinder.findsOne();
        }
        return !outsideInitialiser;
    }

    /** As {@link #isInitialisingClass}, for a construct that does not otherwise note its start. */
    public boolean isInitialisingClassNow(boolean trustBurst) {
        long now = System.nanoTime();
        constructStarts(now);
        if (trustBurst && outsideInitialiser) {
            constructEnds(now);
            return false;
        }
        boolean initialising = isInitialisingClass(false);
        constructEnds(System.nanoTime());
        return initialising;
    }
}
