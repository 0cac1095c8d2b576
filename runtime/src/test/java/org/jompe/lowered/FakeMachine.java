package org.jompe.lowered;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jompe.optimizer.SearchKind;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.Domain;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.meter.Source;
import org.jompe.tuning.Background;
import org.jompe.tuning.Cache;
import org.jompe.tuning.Clock;
import org.jompe.tuning.Machine;
import org.jompe.tuning.RegionSummary;

/** A clock, a meter and a frequency knob that move only when a test says so. Set its fields before the first site. */
final class FakeMachine implements Clock, Platform, Background {
    static final Estimate ESTIMATE =
            Platform.open(Path.of("absent"), KnobPolicy.NONE).estimate();
    static final double[] MHZ = {1000, 1500, 2000, 3000};

    KnobPolicy policy = KnobPolicy.SYSTEM;
    boolean hasCounter;
    boolean hasFrequency;
    boolean hasCpuClock = true;
    boolean knobFails;
    final List<Knob> otherKnobs = new ArrayList<>();
    Executor background = Runnable::run;
    double statedTickSeconds = TICK_SECONDS;
    double transitionSeconds;
    Cache cache;
    double machineCpuSeconds;
    int knobWrites;
    int meterReads;
    int clockReads;

    private static final double TICK_SECONDS = 0.001;

    private final ThreadLocal<long[]> cpuNanos = ThreadLocal.withInitial(() -> new long[1]);
    private final List<BooleanSupplier> repeated = new CopyOnWriteArrayList<>();
    private Machine machine;
    private long nanos;
    private double joules;
    private double joulesAtLastTick;
    private int level = MHZ.length - 1;

    RegionSite site(String objective, String... params) {
        if (machine == null) {
            machine = new Machine(this, this, SearchKind.DEFAULT, this, cache);
        }
        return new RegionSite("Demo.java:7", "demo", objective, params).on(machine);
    }

    RegionSummary summary(int index) {
        return machine.summariseRegions(true).get(index);
    }

    void work(double seconds, double watts) {
        cpuNanos.get()[0] += Math.round(seconds * 1e9);
        idle(seconds, watts);
    }

    synchronized void idle(double seconds, double watts) {
        long tick = Math.round(TICK_SECONDS * 1e9);
        long end = nanos + Math.round(seconds * 1e9);
        if (end / tick > nanos / tick) {
            joulesAtLastTick = joules + watts * (end - end % tick - nanos) / 1e9;
        }
        joules += watts * seconds;
        nanos = end;
    }

    @Override
    public void execute(Runnable task) {
        background.execute(task);
    }

    @Override
    public void repeat(long periodNanos, BooleanSupplier step) {
        repeated.add(step);
    }

    /** Lets a period pass for all that is repeated, and returns whether anything still is. */
    boolean passPeriod() {
        repeated.removeIf(step -> !step.getAsBoolean());
        return !repeated.isEmpty();
    }

    double mhz() {
        return MHZ[level];
    }

    @Override
    public synchronized long nanos() {
        clockReads++;
        return nanos;
    }

    @Override
    public long threadCpuNanos() {
        return hasCpuClock ? cpuNanos.get()[0] : -1;
    }

    @Override
    public double machineCpuSeconds() {
        return machineCpuSeconds;
    }

    @Override
    public Estimate estimate() {
        return ESTIMATE;
    }

    @Override
    public KnobPolicy knobPolicy() {
        return policy;
    }

    @Override
    public Meter meter() {
        return hasCounter ? new FakeMeter() : ESTIMATE.meter();
    }

    @Override
    public List<Knob> knobs() {
        return Stream.concat(Stream.ofNullable(hasFrequency ? new FakeKnob() : null), otherKnobs.stream())
                .toList();
    }

    @Override
    public void close() {}

    @Override
    public List<String> notes() {
        return List.of();
    }

    private final class FakeMeter implements Meter {
        @Override
        public double joules() {
            synchronized (FakeMachine.this) {
                meterReads++;
                return joulesAtLastTick;
            }
        }

        @Override
        public Map<Domain, Double> joulesByDomain() {
            return Map.of();
        }

        @Override
        public double resolutionSeconds() {
            return statedTickSeconds;
        }

        @Override
        public Source source() {
            return new Source(Source.Kind.SIMULATED, "test");
        }
    }

    private final class FakeKnob implements Knob {
        @Override
        public Kind kind() {
            return Kind.FREQUENCY;
        }

        @Override
        public int levels() {
            return MHZ.length;
        }

        @Override
        public double value(int index) {
            return MHZ[index];
        }

        @Override
        public String state() {
            return label(level);
        }

        @Override
        public boolean set(int index) {
            knobWrites++;
            level = knobFails ? defaultLevel() : index;
            return !knobFails;
        }

        @Override
        public void restore() {
            level = defaultLevel();
        }

        @Override
        public double transitionSeconds() {
            return transitionSeconds;
        }
    }
}
