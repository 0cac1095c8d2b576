package org.jompe.loop;

/**
 * What one loop in the source has been seen to cost, and whether that is worth a team.
 *
 * <p>It keeps a cost for each power of two of the trip count. Where a loop runs over the rows of grids or matrices of many
 * sizes, a longer loop has dearer iterations too.
 *
 * <p>Threads share it without synchronisation: any recent value serves, and a {@code float} is never torn.
 */
public final class LoopCost {
    /** Handing work to a spinning worker and joining it takes about half of this. */
    private static final long WORTH_SHARING_NANOS = 2_000;

    /** Waking a parked worker takes about half of this. */
    private static final long WORTH_WAKING_NANOS = 40_000;

    /** A rise is believed at once and a fall by steps, so that a loop that is dear now and then keeps its team. */
    private static final float STEEPEST_FALL = 0.7f;

    /** Smaller changes are not stored, so that threads that run the same loop do not fight over its cache line. */
    private static final float SMALLEST_CHANGE = 0.15f;

    private static final float CHEAPEST_ITERATION_NANOS = 0.001f;

    /** In a team, cache misses can make a loop seem this many times dearer than it is, so it is tried alone at times. */
    private static final int DOUBTFUL_FACTOR = 4;

    private static final int DOUBTS_PER_TRIAL = 64;

    /** The time of an iteration by {@link #magnitude}, or 0 where no such loop has run. */
    private final float[] nanosByMagnitude = new float[Long.SIZE];

    private float latestNanos;
    private int doubts;

    /** Returns how long a loop must take on one thread for a team to pay. */
    public static long breakEvenNanos(boolean inBurst) {
        return inBurst ? WORTH_SHARING_NANOS : WORTH_WAKING_NANOS;
    }

    /** Returns how many threads a loop is expected to keep busy for longer than it takes to bring them in. */
    public static long threadsWorthHaving(double expectedNanos, long breakEvenNanos) {
        return expectedNanos == 0 ? Long.MAX_VALUE : Math.max(2, (long) (2 * expectedNanos / breakEvenNanos));
    }

    /** Returns the expected time of an iteration in a loop of this length, or 0 if the loop has never run. */
    public float nanosPerIteration(long trips) {
        float known = nanosByMagnitude[magnitude(trips)];
        return known > 0 ? known : latestNanos;
    }

    /** Returns whether a loop of this length is expected to finish sooner on one thread. */
    public boolean isTooCheapToShare(long trips, long breakEvenNanos) {
        float expected = nanosPerIteration(trips) * (float) trips;
        float breakEven = (float) breakEvenNanos;
        if (expected >= breakEven && expected < DOUBTFUL_FACTOR * breakEven && ++doubts % DOUBTS_PER_TRIAL == 0) {
            nanosByMagnitude[magnitude(trips)] = breakEven / 2 / (float) trips;
            return true;
        }
        return expected > 0 && expected < breakEven;
    }

    /** Returns whether a loop of about this length has been too short even for workers that are awake. */
    public boolean isTiny(long trips) {
        float known = nanosByMagnitude[magnitude(trips)];
        return known > 0 && known * (float) trips < WORTH_SHARING_NANOS;
    }

    /** Takes account of one execution. */
    public void learn(long trips, float sampleNanosPerIteration) {
        float known = nanosByMagnitude[magnitude(trips)];
        float next = Math.max(Math.max(sampleNanosPerIteration, CHEAPEST_ITERATION_NANOS), known * STEEPEST_FALL);
        if (Math.abs(next - known) > known * SMALLEST_CHANGE) {
            nanosByMagnitude[magnitude(trips)] = next;
            latestNanos = next;
        }
    }

    private static int magnitude(long trips) {
        return Long.numberOfLeadingZeros(trips | 1);
    }
}
