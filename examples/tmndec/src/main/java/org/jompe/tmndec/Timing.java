package org.jompe.tmndec;

/** How long each picture comes after the one before: a fixed time, or what their temporal references say. */
final class Timing {
    private static final double TICK_SECONDS = 1001 / 30000.0;

    /** A longer step, over two seconds, is taken for a join between streams and not for a pause. */
    private static final int MAX_TICKS = 64;

    private static final int NO_REFERENCE = -1;

    private final boolean fixed;
    private double interval;
    private double shortestInterval = Double.POSITIVE_INFINITY;
    private int reference = NO_REFERENCE;

    /** Follows the stream. */
    Timing() {
        fixed = false;
        interval = TICK_SECONDS;
    }

    Timing(double fps) {
        fixed = true;
        interval = 1 / fps;
    }

    /** Returns the seconds before the picture with this reference. Where the stream does not say, its pace goes on. */
    double next(int temporalReference) {
        int ticks = (temporalReference - reference) & 0xFF;
        if (!fixed && reference != NO_REFERENCE && ticks > 0 && ticks <= MAX_TICKS) {
            interval = ticks * TICK_SECONDS;
            shortestInterval = Math.min(shortestInterval, interval);
        }
        reference = temporalReference;
        return interval;
    }

    /** The next picture does not follow from the last one. */
    void restart() {
        reference = NO_REFERENCE;
    }

    /** The highest rate so far. A 25 fps stream mixes steps of one tick and two, and this bound holds still for both. */
    double fps() {
        return 1 / Math.min(shortestInterval, interval);
    }
}
