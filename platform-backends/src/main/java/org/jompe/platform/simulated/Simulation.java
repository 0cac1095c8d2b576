package org.jompe.platform.simulated;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jompe.platform.cpu.CoreType;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.Domain;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.meter.Source;

/**
 * A modelled machine that runs this process's real work. The host's speed stands for the model's top frequency.
 *
 * <p>All CPU time is charged as the model would spend it at the frequency in force. Between {@link #begin} and {@link
 * #end} it also takes as long: {@code end} waits for the difference. Any thread may call any method, but only one may
 * be between those two at a time.
 */
public final class Simulation {
    private final Model model;
    private final Workload workload;
    private final Chip chip;
    private final Source source;
    private final long originNanos;
    private final Meter meter = new SimulatedMeter();
    private final Knob frequency;
    private final Map<String, Double> boundnessOfRegions = new HashMap<>();
    private double usualBoundness = 1;

    /** That of the work being stretched, or NaN between an {@link #end} and the next {@link #begin}. */
    private double stretchedBoundness = Double.NaN;

    /** How far the chip's time is ahead of real time. */
    private double aheadSeconds;

    private double seconds;
    private double joules;
    private double joulesAtTick;

    /** Starts the machine under the performance governor. */
    public Simulation(Model model, Workload workload) {
        this.model = model;
        this.workload = workload;
        chip = new Chip(model);
        source = new Source(Source.Kind.SIMULATED, model.name().toLowerCase(Locale.ROOT));
        originNanos = workload.nanos();
        frequency = new SimulatedFrequency(model.steps());
    }

    /** Returns which machine it is. */
    public Model model() {
        return model;
    }

    /** Returns its meter, which ticks as the real machine's does. */
    public Meter meter() {
        return meter;
    }

    /** Returns the knob of its frequency. */
    @SuppressWarnings("exports") // For Jompe's own modules.
    public Knob frequency() {
        return frequency;
    }

    /** Returns the model for executions that do not own the meter. It is labelled simulated too. */
    public Estimate estimate() {
        Model.Step top = model.steps().get(frequency.defaultLevel());
        return new Estimate(
                model.idleWatts(),
                top.coreWatts(),
                new Source(Source.Kind.SIMULATED, source.detail() + ", by CPU time"));
    }

    /** Changes what chooses the frequency while the knob is not set. */
    public synchronized void setGovernor(Governor governor) {
        catchUp();
        chip.setGovernor(governor);
    }

    /** Sets the part, from 0 to 1, of work's time that goes with the frequency. It starts at 1. */
    public synchronized void setCpuBoundness(double boundness) {
        catchUp();
        usualBoundness = checked(boundness);
    }

    /** Sets it for the regions of this name or place. */
    public synchronized void setCpuBoundness(String region, double boundness) {
        boundnessOfRegions.put(region, checked(boundness));
    }

    /** Returns what has been set for the regions of this name or place, if anything. */
    public synchronized Optional<Double> cpuBoundness(String region) {
        return Optional.ofNullable(boundnessOfRegions.get(region));
    }

    /** Returns that of all other work. */
    public synchronized double cpuBoundness() {
        return usualBoundness;
    }

    /** Starts to stretch a region's work. Its CPU-boundness is looked up by its name, and then by its place. */
    public synchronized void begin(String name, String place) {
        catchUp();
        aheadSeconds = 0;
        stretchedBoundness =
                boundnessOfRegions.getOrDefault(name, boundnessOfRegions.getOrDefault(place, usualBoundness));
    }

    /** Waits until the work since {@link #begin} has taken as long as on the model. Without one, does nothing. */
    public void end() {
        double owed;
        synchronized (this) {
            if (!isStretching()) {
                return;
            }
            catchUp();
            stretchedBoundness = Double.NaN;
            owed = aheadSeconds;
        }
        workload.pause(owed);
    }

    private boolean isStretching() {
        return !Double.isNaN(stretchedBoundness);
    }

    private static double checked(double boundness) {
        if (!(boundness >= 0 && boundness <= 1)) {
            throw new IllegalArgumentException("CPU-boundness is from 0 to 1, not " + boundness);
        }
        return boundness;
    }

    /** Runs the work done since the last call on the chip, which then rests for the time that is left. */
    private void catchUp() {
        Workload.Usage usage = workload.takeUsage();
        double now = (workload.nanos() - originNanos) / 1e9;
        double elapsed = now - seconds;
        double busy = Math.min(elapsed, usage.busiestSeconds());
        double taken = busy > 0
                ? chip.work(busy, usage.seconds() / busy, isStretching() ? stretchedBoundness : usualBoundness)
                : 0;
        if (isStretching()) {
            aheadSeconds += taken - busy;
            chip.rest(elapsed - busy);
        } else {
            // Time that the chip has lived through already, or that slower work fills, is no rest.
            chip.rest(elapsed - aheadSeconds - taken);
            aheadSeconds = Math.max(0, aheadSeconds - elapsed);
        }
        double total = model.idleWatts() * now + chip.activeJoules();
        double lastTick = now - now % model.tickSeconds();
        if (lastTick > seconds) {
            joulesAtTick = joules + (total - joules) * (lastTick - seconds) / elapsed;
        }
        seconds = now;
        joules = total;
    }

    private final class SimulatedMeter implements Meter {
        @Override
        public double joules() {
            synchronized (Simulation.this) {
                catchUp();
                return joulesAtTick;
            }
        }

        @Override
        public Map<Domain, Double> joulesByDomain() {
            double total = joules();
            return total > 0 ? Map.of(Domain.PACKAGE, total) : Map.of();
        }

        @Override
        public double resolutionSeconds() {
            return model.tickSeconds();
        }

        @Override
        public Source source() {
            return source;
        }
    }

    private final class SimulatedFrequency implements Knob {
        private final List<Model.Step> steps;

        SimulatedFrequency(List<Model.Step> steps) {
            this.steps = steps;
        }

        @Override
        public Kind kind() {
            return Kind.FREQUENCY;
        }

        @Override
        public int levels() {
            return steps.size();
        }

        @Override
        public double value(int level) {
            return steps.get(level).mhz();
        }

        @Override
        public OptionalDouble valueFor(CoreType cores) {
            boolean hasTwoKinds = model.topMhzOf(CoreType.EFFICIENCY) != model.topMhzOf(CoreType.PERFORMANCE);
            return hasTwoKinds ? OptionalDouble.of(model.topMhzOf(cores)) : OptionalDouble.empty();
        }

        @Override
        public boolean set(int level) {
            Objects.checkIndex(level, levels());
            synchronized (Simulation.this) {
                catchUp();
                if (isStretching() && level != chip.level()) {
                    aheadSeconds += model.transitionSeconds();
                }
                chip.pin(level);
            }
            return true;
        }

        @Override
        public void restore() {
            synchronized (Simulation.this) {
                if (chip.isPinned()) {
                    catchUp();
                    chip.release();
                }
            }
        }

        @Override
        public double transitionSeconds() {
            return model.transitionSeconds();
        }

        @Override
        public String state() {
            synchronized (Simulation.this) {
                return chip.isPinned() ? label(chip.level()) : "left to the governor";
            }
        }
    }
}
