package org.jompe.platform;

/**
 * Energy from CPU time, for machines without a readable counter and for executions that do not own the meter.
 *
 * <p>Every processor that the JVM may use draws idle power all the time, and a busy one draws more. Idle power is
 * charged whatever the team's size, or a small team would seem to switch the other processors off. Immutable.
 */
public final class Estimate {
    /** A busy processor's extra watts go as this power of frequency. Fitted to one Xeon: see docs/platforms.md. */
    private static final double FREQUENCY_EXPONENT = 1.3;

    private final double idleWatts;
    private final double busyWatts;
    private final Source source;

    Estimate(PowerProfile profile, int processors) {
        idleWatts = processors * profile.idleWatts();
        busyWatts = profile.maxWatts() - profile.idleWatts();
        source = new Source(Source.Kind.ESTIMATED, "CPU time, " + profile.label() + " coefficients");
    }

    /**
     * Returns the joules of an interval at the top frequency.
     *
     * @param cpuSeconds the CPU time of the threads to be charged, summed
     * @param wallSeconds the length of the interval
     */
    public double joules(double cpuSeconds, double wallSeconds) {
        return joules(cpuSeconds, wallSeconds, 1);
    }

    /**
     * Returns the joules of an interval at a controlled frequency.
     *
     * @param relativeFrequency the frequency divided by that of the knob's default level
     */
    public double joules(double cpuSeconds, double wallSeconds, double relativeFrequency) {
        return idleWatts * wallSeconds + busyWatts * Math.pow(relativeFrequency, FREQUENCY_EXPONENT) * cpuSeconds;
    }

    /** Returns the power drawn while nothing runs. */
    public double idleWatts() {
        return idleWatts;
    }

    /** Returns the label for estimated joules, which names the coefficients. */
    public Source source() {
        return source;
    }
}
