package org.jompe.platform;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The machine's meter and knobs. Each is discovered when first asked for; discovery writes and prints nothing. Any
 * thread may call any method.
 */
public final class Platform implements AutoCloseable {
    private final KnobPolicy knobPolicy;
    private final Estimate estimate;
    private final Meter estimatedMeter;
    private final LazyBackend<CounterMeter> rapl;
    private final LazyBackend<SystemKnob> cpufreq;

    private Platform(Path sysfs, KnobPolicy knobPolicy) {
        this.knobPolicy = knobPolicy;
        Processor processor = Processor.identify(sysfs);
        estimate = new Estimate(PowerProfile.of(processor), Runtime.getRuntime().availableProcessors());
        estimatedMeter = new EstimatedMeter(estimate);
        rapl = new LazyBackend<>("powercap RAPL", () -> Powercap.discover(sysfs, processor, System::nanoTime));
        cpufreq = new LazyBackend<>(
                "cpufreq", () -> SystemKnob.claim(sysfs.resolve(Cpufreq.DIRECTORY), Cpufreq::discover));
    }

    /**
     * Opens the platform that {@code JOMPE_PLATFORM}, {@code JOMPE_SYSFS} and {@code JOMPE_KNOBS} describe.
     *
     * @throws SettingException if one of them has a bad value
     */
    public static Platform open() {
        if (!Settings.text("platform").orElse("auto").equalsIgnoreCase("auto")) {
            throw Settings.invalid("platform", "auto, the only platform in this version");
        }
        Optional<String> sysfs = Settings.text("sysfs");
        if (sysfs.isPresent() && !new File(sysfs.get()).isDirectory()) {
            throw Settings.invalid("sysfs", "the directory where /sys is mounted");
        }
        return open(Path.of(sysfs.orElse("/sys")), Settings.choice("knobs", KnobPolicy.PROCESS));
    }

    /** Opens the machine whose /sys is mounted at {@code sysfs}, whatever the settings say. */
    public static Platform open(Path sysfs, KnobPolicy knobPolicy) {
        return new Platform(sysfs, knobPolicy);
    }

    /**
     * Returns the best meter that works now: a counter, or else the estimate for the whole process. A counter that
     * fails reads {@code NaN} from then on, and this method returns the estimate in its place.
     */
    public Meter meter() {
        Meter counter = rapl.working();
        return counter == null ? estimatedMeter : counter;
    }

    /** Returns the model that turns an execution's CPU time into joules. */
    public Estimate estimate() {
        return estimate;
    }

    /** Returns what the user allows Jompe to change. */
    public KnobPolicy knobPolicy() {
        return knobPolicy;
    }

    /** Returns the machine's knobs that the policy allows and that still work. */
    public List<Knob> knobs() {
        return frequency().map(List::of).orElse(List.of());
    }

    /** Returns the processors' frequency in MHz, if it is among {@link #knobs()}. */
    public Optional<Knob> frequency() {
        return knobPolicy == KnobPolicy.SYSTEM ? Optional.ofNullable(cpufreq.working()) : Optional.empty();
    }

    /** Returns one sentence for each meter or knob that was asked for and is missing or was lost, saying why. */
    public List<String> notes() {
        return Stream.of(rapl.note(), cpufreq.note()).flatMap(Optional::stream).toList();
    }

    /** Restores every knob and ends every thread. The estimate stays usable. */
    @Override
    public void close() {
        cpufreq.close();
        rapl.close();
    }
}
