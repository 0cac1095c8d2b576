package org.jompe.optimizer;

import java.util.List;

/**
 * What a tuner has learned, as plain data from which another can start. Whoever stores it keys it by machine, meter and
 * region, and stores {@link #VERSION} with it.
 *
 * @param subject the objective and the knobs, as text; it fits only a tuner with the same
 * @param qualityLimit the largest Q that was searched
 * @param bounds those that the choice was made under; any of them may be infinite
 * @param choice the positions of the configuration settled on
 * @param entries the configurations measured, the default first
 * @param timeNoise the standard deviation of a sample's time, as a fraction
 * @param powerNoise likewise
 * @param headroom how many times longer than typical a slow execution takes
 * @param paced whether entries keep to a period
 * @param paceSeconds that period, or else the gap between executions
 * @param searchExecutions how long the last search was
 * @param heavyInterval if the entries are means of uneven work, n where one execution in n is heavy; otherwise 0
 */
public record Learned(
        String subject,
        long qualityLimit,
        Bounds bounds,
        List<Integer> choice,
        List<Entry> entries,
        double timeNoise,
        double powerNoise,
        double headroom,
        boolean paced,
        double paceSeconds,
        double idleWatts,
        long searchExecutions,
        int heavyInterval) {

    /** Rises when a field changes its meaning or goes away. */
    public static final int VERSION = 1;

    private static final int MOST_ENTRIES = 1024;

    /**
     * Checks the figures.
     *
     * @throws IllegalArgumentException if no tuner could have learned them
     */
    public Learned {
        choice = List.copyOf(choice);
        entries = List.copyOf(entries);
        require(!entries.isEmpty() && entries.size() <= MOST_ENTRIES, "the number of entries");
        require(isPositive(timeNoise) && isPositive(powerNoise), "the noise");
        require(heavyInterval >= 0, "the interval of heavy executions");
        require(isPositive(headroom) && headroom >= 1, "the headroom");
        require(paceSeconds >= 0 && Double.isFinite(paceSeconds + idleWatts), "the pace or the idle power");
        require(
                !Double.isNaN(bounds.seconds()) && !Double.isNaN(bounds.watts()) && !Double.isNaN(bounds.joules()),
                "a bound");
    }

    /**
     * One configuration's typical execution.
     *
     * @param weight how many samples the figures are worth
     */
    public record Entry(List<Integer> positions, double seconds, double watts, double weight) {
        public Entry {
            positions = List.copyOf(positions);
            require(isPositive(seconds) && isPositive(watts) && isPositive(weight), "an entry's figure");
        }
    }

    private static boolean isPositive(double value) {
        return value > 0 && Double.isFinite(value);
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalArgumentException(what + " is out of range");
        }
    }
}
