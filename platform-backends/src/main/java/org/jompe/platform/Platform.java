package org.jompe.platform;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The machine's meter and knobs. Each is discovered when first asked for; discovery writes and prints nothing. Any
 * thread may call any method.
 */
public final class Platform implements AutoCloseable {
    private final KnobPolicy knobPolicy;
    private final Estimate estimate;
    private final Meter estimatedMeter;

    private Platform(Path sysfs, KnobPolicy knobPolicy) {
        this.knobPolicy = knobPolicy;
        estimate = new Estimate(
                PowerProfile.of(Processor.identify(sysfs)), Runtime.getRuntime().availableProcessors());
        estimatedMeter = new EstimatedMeter(estimate);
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
        Optional<Path> sysfs = Settings.text("sysfs").map(Path::of);
        if (sysfs.isPresent() && !Files.isDirectory(sysfs.get())) {
            throw Settings.invalid("sysfs", "the directory where /sys is mounted");
        }
        return open(sysfs.orElse(Path.of("/sys")), Settings.choice("knobs", KnobPolicy.PROCESS));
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
        return estimatedMeter;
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
        return Optional.empty();
    }

    /** Returns one sentence for each meter or knob that was asked for and is missing or was lost, saying why. */
    public List<String> notes() {
        return List.of();
    }

    /** Restores every knob and ends every thread. The estimate stays usable. */
    @Override
    public void close() {}
}
