package org.jompe.optimizer;

/**
 * Consecutive executions of one configuration, and their summary, which is one sample. It allocates nothing.
 *
 * <p>The summary leaves out the slowest quarter, which is where a change of configuration, a collector's pause and the
 * odd heavy picture end up. It is a mean of the rest, not a median, which would jump about where work alternates.
 * Of {@linkplain Unevenness uneven} work it is the mean of all, and the batch lasts until that is known well enough.
 */
final class Batch {
    /** The latest executions are the warmest, so they are the ones kept. */
    private static final int KEPT = 128;

    /** A meter's reading is out by up to a tick, so it takes this many to know the power to about a tenth. */
    private static final int TICKS_NEEDED = 10;

    /** Stands in for nothing, which has no logarithm. */
    private static final double TINY = 1e-30;

    /** A batch of uneven work spans from this many heavy executions to this many, as its standard error requires. */
    private static final int LEAST_HEAVY = 6;

    private static final int MOST_HEAVY = 100;
    private static final double WANTED_ERROR = 0.15;

    /** Or else this much time, in case all executions have become long. */
    private static final double AMPLE_SECONDS = 2;

    private final boolean needsJoules;
    private final int heavyInterval;
    private final double[] seconds = new double[KEPT];
    private final double[] busySeconds = new double[KEPT];
    private final double[] joules = new double[KEPT];
    private final double[] gaps = new double[KEPT];
    private final double[] scratch = new double[KEPT];
    private int executions;
    private long weight;
    private double totalSeconds;
    private double totalSquares;
    private double totalJoules;
    private double elapsedSeconds;
    private double tickSeconds;

    private double typicalSeconds;
    private double watts;
    private double gapSeconds;

    /**
     * Creates an empty batch.
     *
     * @param needsJoules whether to wait for the meter
     * @param heavyInterval see {@link Unevenness#heavyInterval}
     */
    Batch(boolean needsJoules, int heavyInterval) {
        this.needsJoules = needsJoules;
        this.heavyInterval = heavyInterval;
    }

    void clear() {
        executions = 0;
        weight = 0;
        totalSeconds = 0;
        totalSquares = 0;
        totalJoules = 0;
        elapsedSeconds = 0;
    }

    /** Adds an execution that stands for {@code count} of them. */
    void add(Measurement measurement, int count) {
        int slot = executions++ % KEPT;
        weight += count;
        seconds[slot] = Math.max(TINY, measurement.seconds());
        busySeconds[slot] = measurement.busySeconds();
        joules[slot] = measurement.joules();
        gaps[slot] = measurement.gapSeconds();
        totalSeconds += seconds[slot];
        totalSquares += Statistics.square(seconds[slot]);
        totalJoules += joules[slot];
        // A clock too coarse to see the region must not keep the batch open for ever.
        elapsedSeconds += count * Math.max(measurement.elapsedSeconds(), 1e-8);
        tickSeconds = needsJoules ? measurement.tickSeconds() : 0;
    }

    /** Returns how many executions it stands for. */
    long weight() {
        return weight;
    }

    double elapsedSeconds() {
        return elapsedSeconds;
    }

    /**
     * Returns whether the batch is this long, and long enough for the meter. It ends only on a multiple of {@code
     * unit} executions, so that work which alternates weighs the same in every batch.
     */
    boolean spans(int unit, double leastElapsedSeconds) {
        return executions % unit == 0
                && elapsedSeconds >= leastElapsedSeconds
                && totalSeconds >= TICKS_NEEDED * tickSeconds
                && (heavyInterval == 0 || knowsMean());
    }

    private boolean knowsMean() {
        double squaredError = totalSquares / Statistics.square(totalSeconds) - 1.0 / executions;
        return (executions >= LEAST_HEAVY * heavyInterval
                        || (executions >= LEAST_HEAVY && totalSeconds >= AMPLE_SECONDS))
                && (squaredError <= Statistics.square(WANTED_ERROR) || executions >= MOST_HEAVY * heavyInterval);
    }

    int kept() {
        return Math.min(executions, KEPT);
    }

    /** Returns the time of one of the executions {@link #kept}, oldest first. */
    double secondsOf(int index) {
        return seconds[slotOf(index)];
    }

    double busySecondsOf(int index) {
        return busySeconds[slotOf(index)];
    }

    private int slotOf(int index) {
        return (executions - kept() + index) % KEPT;
    }

    double medianSeconds() {
        return Statistics.median(seconds, kept(), scratch);
    }

    /** Works out {@link #seconds}, {@link #watts} and {@link #gapSeconds}. */
    void summarise() {
        gapSeconds = Statistics.median(gaps, kept(), scratch);
        if (heavyInterval > 0) {
            typicalSeconds = totalSeconds / executions;
            watts = Math.max(TINY, totalJoules / totalSeconds);
        } else {
            summariseUsual();
        }
    }

    private void summariseUsual() {
        int count = kept();
        double slowestUsual = Statistics.ranked(seconds, count, Math.max(0, count * 3 / 4 - 1), scratch);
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
        typicalSeconds = usualSeconds / usual;
        // Ticks fall on short executions by chance, so only the whole batch tells their power.
        boolean resolved = typicalSeconds >= TICKS_NEEDED * tickSeconds;
        watts = Math.max(TINY, resolved ? usualJoules / usualSeconds : totalJoules / totalSeconds);
    }

    /**
     * Where only some executions are observed, ticks fall on them at random, and n ticks tell the power to one part in
     * the root of n. So this draws the summary's power towards what is known, until its error is a tenth again.
     */
    void steadyWatts(double knownWatts) {
        if (weight > executions && typicalSeconds < TICKS_NEEDED * tickSeconds) {
            double trust = Math.min(1, Math.sqrt(totalSeconds / tickSeconds) / TICKS_NEEDED);
            watts = knownWatts + trust * (watts - knownWatts);
        }
    }

    double seconds() {
        return typicalSeconds;
    }

    double watts() {
        return watts;
    }

    double gapSeconds() {
        return gapSeconds;
    }
}
