package org.jompe.optimizer;

/**
 * What one execution cost.
 *
 * @param joules as the meter gave them, which for an execution shorter than its tick is nothing or a whole tick's worth
 * @param gapSeconds the time from the region's previous exit to this entry
 * @param idleWatts what the machine draws with nothing to do
 * @param tickSeconds how often the meter moves, as far as is known by now, or 0 if it is continuous
 */
public record Measurement(double seconds, double joules, double gapSeconds, double idleWatts, double tickSeconds) {
    /** A longer gap is a pause, in which nothing is learned and no user is kept waiting. */
    private static final double LONGEST_GAP_SECONDS = 0.05;

    /** Returns how far this execution moves the tuner's time on. */
    double elapsedSeconds() {
        return seconds + Math.min(gapSeconds, LONGEST_GAP_SECONDS);
    }
}
