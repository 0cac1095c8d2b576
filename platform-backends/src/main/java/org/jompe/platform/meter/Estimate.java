package org.jompe.platform.meter;

import org.jompe.platform.host.Processor;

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

    /**
     * Creates a model.
     *
     * @param idleWatts what all the processors draw while nothing runs
     * @param busyWatts what each busy one adds at its top frequency
     */
    public Estimate(double idleWatts, double busyWatts, Source source) {
        this.idleWatts = idleWatts;
        this.busyWatts = busyWatts;
        this.source = source;
    }

    /** Returns the model for so many hardware threads of this kind. */
    @SuppressWarnings("exports") // For Jompe's own modules.
    public static Estimate of(Processor processor, int processors) {
        PowerProfile profile = PowerProfile.of(processor);
        return new Estimate(
                processors * profile.idleWatts(),
                profile.maxWatts() - profile.idleWatts(),
                new Source(Source.Kind.ESTIMATED, "CPU time, " + profile.label() + " coefficients"));
    }

    /** Returns the model for so many processors that together draw these watts when idle and when all are busy. */
    public static Estimate ofWatts(double idle, double loaded, int processors) {
        String detail = "CPU time, given " + idle + " W idle and " + loaded + " W loaded";
        return new Estimate(idle, (loaded - idle) / processors, new Source(Source.Kind.ESTIMATED, detail));
    }

    /** Returns a meter that applies this model to the whole process. */
    public Meter meter() {
        return new EstimatedMeter(this);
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
