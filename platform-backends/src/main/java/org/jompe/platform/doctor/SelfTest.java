package org.jompe.platform.doctor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.PlatformOptions;
import org.jompe.platform.host.Binding;
import org.jompe.platform.host.CpuSet;
import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jompe.platform.host.Scheduler;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.HardwareMeter;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.os.Backend;
import org.jompe.platform.os.LazyBackend;
import org.jompe.platform.simulated.Simulation;

/** Loads the processors, and checks that each meter rises plausibly and each permitted knob works and is put back. */
public final class SelfTest {
    /** No computer that runs a JVM draws less, and no single one draws more. */
    private static final double MIN_WATTS = 0.05;

    private static final double MAX_WATTS = 10_000;

    /** Load must add this much power, and a knob's lowest level take this much speed away, to count as an effect. */
    private static final double EFFECT = 0.1;

    private static final int TICKS_PER_PHASE = 5;
    private static final double LONGEST_PHASE_SECONDS = 10;

    /** How a check ended. */
    public enum Verdict {
        PASSED,
        /** Nothing is wrong, but the test could not see an effect. */
        UNSURE,
        FAILED
    }

    /** The outcome for one meter or knob, with what was seen. */
    public record Check(String name, Verdict verdict, String detail) {}

    private final PlatformOptions options;
    private final double phaseSeconds;
    private final Consumer<Check> listener;

    private SelfTest(PlatformOptions options, double phaseSeconds, Consumer<Check> listener) {
        this.options = options;
        this.phaseSeconds = phaseSeconds;
        this.listener = listener;
    }

    /**
     * Runs every check, and hands each to the listener as it ends.
     *
     * @param phaseSeconds how long to idle or load at least; slow meters and knobs get longer
     */
    public static void run(PlatformOptions options, double phaseSeconds, Consumer<Check> listener)
            throws InterruptedException {
        SelfTest test = new SelfTest(options, phaseSeconds, listener);
        Load.onThisThread(phaseSeconds / 2, Optional.empty());
        try (Platform platform = Platform.open(options)) {
            test.checkMeters(platform);
            if (options.simulation() == null && options.knobPolicy() != KnobPolicy.NONE) {
                test.checkBinding();
            }
            for (Knob knob : platform.knobs()) {
                listener.accept(test.checkKnob(knob, platform.simulation()));
            }
            if (options.simulation() == null
                    && options.knobPolicy() == KnobPolicy.SYSTEM
                    && platform.knob(Knob.Kind.FREQUENCY).isEmpty()) {
                listener.accept(new Check("system knobs", Verdict.UNSURE, String.join("; ", platform.notes())));
            }
        }
    }

    /** All meters watch the same two phases, so that their figures can be compared. */
    private void checkMeters(Platform platform) throws InterruptedException {
        List<LazyBackend<HardwareMeter>> backends =
                options.simulation() == null ? options.meter().on(options.host()) : List.of();
        try {
            List<Meter> meters = new ArrayList<>();
            backends.forEach(backend -> Optional.ofNullable(backend.working()).ifPresent(meters::add));
            meters.add(options.simulation() == null ? platform.estimate().meter() : platform.meter());
            double seconds = lasting(TICKS_PER_PHASE
                    * meters.stream()
                            .mapToDouble(Meter::resolutionSeconds)
                            .max()
                            .orElseThrow());
            double[] idle = watts(meters, seconds, false);
            double[] loaded = watts(meters, seconds, true);
            for (int i = 0; i < meters.size(); i++) {
                listener.accept(judge(meters.get(i), idle[i], loaded[i]));
            }
        } finally {
            backends.forEach(LazyBackend::close);
        }
    }

    private static double[] watts(List<Meter> meters, double seconds, boolean loaded) throws InterruptedException {
        double[] before = meters.stream().mapToDouble(Meter::joules).toArray();
        long start = System.nanoTime();
        if (loaded) {
            Load.onAllCores(seconds);
        } else {
            Thread.sleep((long) (1e3 * seconds));
        }
        double elapsed = (System.nanoTime() - start) / 1e9;
        return IntStream.range(0, before.length)
                .mapToDouble(i -> meters.get(i).joulesSince(before[i]) / elapsed)
                .toArray();
    }

    static Check judge(Meter meter, double idleWatts, double loadedWatts) {
        String name = meter.source().toString();
        if (Double.isNaN(loadedWatts)) {
            String fault = meter instanceof Backend backend ? backend.fault() : null;
            return new Check(name, Verdict.FAILED, Objects.requireNonNullElse(fault, "it did not advance under load"));
        }
        String seen = (Double.isNaN(idleWatts) ? "no count when" : String.format(Locale.ROOT, "%.2f W", idleWatts))
                + String.format(Locale.ROOT, " idle, %.2f W loaded", loadedWatts);
        if (loadedWatts < MIN_WATTS || loadedWatts > MAX_WATTS) {
            return new Check(name, Verdict.FAILED, seen + ", which no computer draws");
        }
        return loadedWatts <= (1 + EFFECT) * idleWatts
                ? new Check(name, Verdict.UNSURE, seen + ": load made no difference; was the machine busy already?")
                : new Check(name, Verdict.PASSED, seen);
    }

    private void checkBinding() {
        Placer placer = Placer.ofCurrentThread();
        Scheduler scheduler = placer.scheduler();
        if (scheduler.isAvailable()) {
            CpuSet before = scheduler.affinity();
            Placement bound = Placement.NONE.forMember(Binding.PRIMARY, 0, 1);
            placer.apply(bound);
            CpuSet during = scheduler.affinity();
            placer.apply(Placement.NONE);
            CpuSet after = scheduler.affinity();
            boolean passed = during.stream().boxed().toList().equals(bound.cpus()) && after.equals(before);
            String seen = "CPUs " + before + ", then " + during + ", then " + after;
            listener.accept(new Check("proc_bind", passed ? Verdict.PASSED : Verdict.FAILED, seen));
        }
    }

    private Check checkKnob(Knob knob, Optional<Simulation> simulation) throws InterruptedException {
        String name = knob.kind().title();
        String before = knob.state();
        double usualRate = rate(knob, phaseSeconds, simulation);
        boolean accepted = knob.set(0) && !knob.state().equals(before);
        rate(knob, Math.min(LONGEST_PHASE_SECONDS, 2 * knob.transitionSeconds()), simulation);
        double speed = rate(knob, phaseSeconds, simulation) / usualRate;
        knob.restore();
        if (!knob.state().equals(before)) {
            return new Check(name, Verdict.FAILED, "it was \"" + before + "\", and is now \"" + knob.state() + "\"");
        }
        if (!accepted) {
            return new Check(
                    name, Verdict.FAILED, Objects.requireNonNullElse(knob.fault(), "the kernel showed no change"));
        }
        String seen = String.format(Locale.ROOT, "%.0f%% of the speed at %s; restored", 100 * speed, knob.label(0));
        if (speed < 1 - EFFECT) {
            return new Check(name, Verdict.PASSED, seen);
        }
        // These two must slow a busy core. A hint or a cap need not, and the thread may have been on a slow core
        // anyway.
        boolean mustSlow = knob.kind() == Knob.Kind.FREQUENCY || knob.kind() == Knob.Kind.CLAMP;
        return new Check(name, mustSlow ? Verdict.FAILED : Verdict.UNSURE, "accepted, but with no effect: " + seen);
    }

    /** A power cap binds only when many cores are busy. */
    private static double rate(Knob knob, double seconds, Optional<Simulation> simulation) throws InterruptedException {
        return knob.kind() == Knob.Kind.POWER_CAP ? Load.onAllCores(seconds) : Load.onThisThread(seconds, simulation);
    }

    private double lasting(double seconds) {
        return Math.max(phaseSeconds, Math.min(LONGEST_PHASE_SECONDS, seconds));
    }
}
