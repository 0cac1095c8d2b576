package org.jompe.optimizer;

/** What one execution cost. A tuner keeps no reference to it, so a caller may {@link #set} one again and again. */
public final class Measurement {
    /** A longer gap is a pause, in which nothing is learned and no user is kept waiting. */
    private static final double LONGEST_GAP_SECONDS = 0.05;

    /** Short executions are observed once in this much of their time, which makes the meter's cost negligible. */
    private static final double OBSERVATION_SECONDS = 400e-6;

    private static final int LONGEST_INTERVAL = 1024;

    private double seconds;
    private double joules;
    private double gapSeconds;
    private double idleWatts;
    private double tickSeconds;
    private double busySeconds;

    /** Creates a measurement with the figures of {@link #set}. */
    public Measurement(double seconds, double joules, double gapSeconds, double idleWatts, double tickSeconds) {
        set(seconds, joules, gapSeconds, idleWatts, tickSeconds);
    }

    /**
     * Replaces the figures.
     *
     * @param joules as the meter gave them, which for an execution shorter than its tick is nothing or a tick's worth
     * @param gapSeconds the time from the region's previous exit to this entry
     * @param idleWatts what the machine draws with nothing to do
     * @param tickSeconds how often the meter moves, as far as is known by now, or 0 if it is continuous
     */
    public void set(double seconds, double joules, double gapSeconds, double idleWatts, double tickSeconds) {
        this.seconds = seconds;
        this.joules = joules;
        this.gapSeconds = gapSeconds;
        this.idleWatts = idleWatts;
        this.tickSeconds = tickSeconds;
    }

    /** Says for how much of the time the region's own thread ran, which tells heavy work from a pause. It starts at 0. */
    public void setBusySeconds(double busySeconds) {
        this.busySeconds = busySeconds;
    }

    double busySeconds() {
        return busySeconds;
    }

    /** Returns n, where it is enough to measure one in n executions of this length. */
    public static int observationInterval(double seconds) {
        return (int) Math.max(1, Math.min(LONGEST_INTERVAL, OBSERVATION_SECONDS / seconds));
    }

    /** Returns one with the same figures. */
    public Measurement copy() {
        Measurement copy = new Measurement(seconds, joules, gapSeconds, idleWatts, tickSeconds);
        copy.busySeconds = busySeconds;
        return copy;
    }

    /** Returns how long it took. */
    public double seconds() {
        return seconds;
    }

    /** Returns its energy, as the meter gave it. */
    public double joules() {
        return joules;
    }

    double gapSeconds() {
        return gapSeconds;
    }

    /** Returns what the machine draws with nothing to do. */
    public double idleWatts() {
        return idleWatts;
    }

    double tickSeconds() {
        return tickSeconds;
    }

    /** Returns whether the figures are numbers that can be learned from. */
    boolean isSound() {
        return seconds >= 0 && Double.isFinite(seconds + joules + gapSeconds + idleWatts + tickSeconds);
    }

    /** Returns how far this execution moves the tuner's time on. */
    double elapsedSeconds() {
        return seconds + Math.min(gapSeconds, LONGEST_GAP_SECONDS);
    }
}
