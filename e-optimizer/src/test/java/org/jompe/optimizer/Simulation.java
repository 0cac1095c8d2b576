package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/** Runs a tuner against a made-up region. Tests set the fields, before or between runs. */
final class Simulation {
    Tuner tuner;
    final List<Configuration> history = new ArrayList<>();
    final SplittableRandom random;

    ToDoubleFunction<Configuration> seconds = configuration -> 0.003;
    ToDoubleFunction<Configuration> watts = configuration -> 10;

    /** How long the next execution's thread is kept from running, beyond its {@link #seconds} of work. */
    DoubleSupplier pauseSeconds = () -> 0;

    double noise = 0.03;
    double idleWatts = 0;

    /** The time between entries, or 0 for none between executions. */
    double periodSeconds = 0;

    double ownSeconds;
    double lastSeconds;
    long executions;

    private final double tickSeconds;
    private double now;
    private double gapSeconds;

    Simulation(String objective, KnobSpace space, long seed) {
        this(objective, space, seed, 0);
    }

    Simulation(String objective, KnobSpace space, long seed, double tickSeconds) {
        this.tuner = new Tuner(Objective.parse(objective), space, SearchKind.GUIDED, seed);
        this.random = new SplittableRandom(~seed);
        this.tickSeconds = tickSeconds;
    }

    /** A memory-bound loop of 5 ms on 64 cores with 16 frequencies, which draws 200 W at most. */
    static Simulation ofMachine(String objective, long seed) {
        Simulation simulation = new Simulation(objective, space(Knob.threads(64), Knob.frequency(16)), seed);
        simulation.seconds = at -> 0.003 + 0.128 / (64 - at.position(0)) / (1 - 0.04 * at.position(1));
        simulation.watts = at -> 40 + 2.5 * (64 - at.position(0)) * Math.pow(1 - 0.04 * at.position(1), 2.5);
        return simulation;
    }

    static KnobSpace space(Knob... knobs) {
        return new KnobSpace(List.of(knobs), Long.MAX_VALUE);
    }

    static Knob param(int values) {
        return Knob.param(values, 0, 1);
    }

    static Bounds deadline(double seconds) {
        return new Bounds(seconds, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    static Bounds watts(double watts) {
        return new Bounds(Double.POSITIVE_INFINITY, watts, Double.POSITIVE_INFINITY);
    }

    /** Returns the true energy of an execution, without noise or idling. */
    double joules(Configuration configuration) {
        return seconds.applyAsDouble(configuration) * watts.applyAsDouble(configuration);
    }

    Configuration step() {
        Configuration configuration = tuner.configuration();
        double pause = pauseSeconds.getAsDouble();
        double busySeconds = seconds.applyAsDouble(configuration) * Math.exp(noise * random.nextGaussian());
        lastSeconds = busySeconds + pause;
        if (random.nextInt(tuner.observationInterval()) == 0) {
            double joules = watts.applyAsDouble(configuration) * secondsSeenByMeter();
            Measurement measurement = new Measurement(lastSeconds, joules, gapSeconds, idleWatts, tickSeconds);
            measurement.setBusySeconds(busySeconds);
            tuner.observe(configuration, measurement);
        }
        double jitter = 1 + noise * random.nextGaussian();
        gapSeconds = Math.max(0, periodSeconds * jitter - lastSeconds);
        now += lastSeconds + gapSeconds;
        ownSeconds += lastSeconds;
        executions++;
        history.add(configuration);
        return configuration;
    }

    private double secondsSeenByMeter() {
        return tickSeconds == 0
                ? lastSeconds
                : tickSeconds * (Math.floor((now + lastSeconds) / tickSeconds) - Math.floor(now / tickSeconds));
    }

    Simulation run(int count) {
        for (int i = 0; i < count; i++) {
            step();
        }
        return this;
    }

    Simulation settle() {
        while (!tuner.hasSettled() && executions < 1_000_000) {
            step();
        }
        return this;
    }

    /** Runs for as long as the language allows a region to settle. */
    Simulation runOutTheAllowance() {
        while (executions < 600 || ownSeconds < 1.5) {
            step();
        }
        return this;
    }

    /** Returns the share of the next executions in which a knob has that position. */
    double shareOf(int knob, int position, int count) {
        int hits = 0;
        for (int i = 0; i < count; i++) {
            hits += step().position(knob) == position ? 1 : 0;
        }
        return (double) hits / count;
    }

    /** Returns the share of the next executions that take longer than {@code deadline}. */
    double shareMissing(double deadline, int count) {
        int missed = 0;
        for (int i = 0; i < count; i++) {
            step();
            missed += lastSeconds > deadline ? 1 : 0;
        }
        return (double) missed / count;
    }

    int chosen(int knob) {
        return tuner.choice().position(knob);
    }
}
