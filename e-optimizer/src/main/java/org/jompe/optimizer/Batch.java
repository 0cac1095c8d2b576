package org.jompe.optimizer;

import java.util.Arrays;

/**
 * Consecutive executions of one configuration, and their summary as a {@link Sample}.
 *
 * <p>The summary leaves out the slowest quarter, which is where a change of configuration, a collector's pause and the
 * odd heavy picture end up. It is a mean of the rest, not a median, which would jump about where work alternates.
 */
final class Batch {
    /** The latest executions are the warmest, so they are the ones kept. */
    private static final int KEPT = 128;

    /** A meter's reading is out by up to a tick, so it takes this many to know the power to about a tenth. */
    private static final int TICKS_NEEDED = 10;

    private static final double TINY = 1e-9;

    private final boolean needsJoules;
    private final double[] seconds = new double[KEPT];
    private final double[] joules = new double[KEPT];
    private final double[] gaps = new double[KEPT];
    private int executions;
    private double totalSeconds;
    private double totalJoules;
    private double elapsedSeconds;
    private double tickSeconds;

    /** A batch that has no need of joules does not wait for the meter. */
    Batch(boolean needsJoules) {
        this.needsJoules = needsJoules;
    }

    void clear() {
        executions = 0;
        totalSeconds = 0;
        totalJoules = 0;
        elapsedSeconds = 0;
    }

    /** Adds an execution that stands for {@code weight} of them. */
    void add(Measurement measurement, int weight) {
        int slot = executions++ % KEPT;
        seconds[slot] = Math.max(TINY, measurement.seconds());
        joules[slot] = measurement.joules();
        gaps[slot] = measurement.gapSeconds();
        totalSeconds += seconds[slot];
        totalJoules += joules[slot];
        elapsedSeconds += weight * measurement.elapsedSeconds();
        tickSeconds = needsJoules ? measurement.tickSeconds() : 0;
    }

    int executions() {
        return executions;
    }

    double elapsedSeconds() {
        return elapsedSeconds;
    }

    /** Returns whether the batch is at least this long, and long enough for the meter. */
    boolean spans(int leastExecutions, double leastElapsedSeconds) {
        return executions >= leastExecutions
                && elapsedSeconds >= leastElapsedSeconds
                && totalSeconds >= TICKS_NEEDED * tickSeconds;
    }

    /** Returns the time of the latest execution but {@code age}, which is less than 128. */
    double recentSeconds(int age) {
        return seconds[(executions - 1 - age) % KEPT];
    }

    Sample summarise(Configuration configuration) {
        int count = Math.min(executions, KEPT);
        double[] sorted = Arrays.copyOf(seconds, count);
        Arrays.sort(sorted);
        double slowestUsual = sorted[Math.max(0, count * 3 / 4 - 1)];
        int usual = 0;
        double usualSeconds = 0;
        double usualJoules = 0;
        for (int i = 0; i < count; i++) {
            if (seconds[i] <= slowestUsual) {
                usual++;
                usualSeconds += seconds[i];
                usualJoules += joules[i];
            }
        }
        double typical = usualSeconds / usual;
        // Ticks fall on short executions by chance, so only the whole batch tells their power.
        double watts = usualSeconds >= TICKS_NEEDED * tickSeconds * usual
                ? usualJoules / usualSeconds
                : totalJoules / totalSeconds;
        double meterSpread = Math.sqrt(executions) * tickSeconds / totalSeconds;
        // Where more than a quarter were disturbed, the mean has left the median, and the sample must own up to it.
        double sigma = Math.max(Statistics.sigma(sorted), typical - Statistics.median(sorted));
        double spread = Math.hypot(sigma / typical, meterSpread);
        double gap = Statistics.median(Arrays.copyOf(gaps, count));
        return new Sample(configuration, typical, Math.max(TINY, watts), spread, executions, gap, typical + gap);
    }
}
