package org.jompe.platform;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.meter.MeterChoice;
import org.jompe.platform.simulated.Simulation;

/**
 * A machine's meter and knobs, real or simulated. Each is discovered when first asked for, which may take a tenth of a
 * second and prints nothing. Any thread may call any method. The knobs are for Jompe's own modules.
 */
public interface Platform extends AutoCloseable {
    /**
     * Opens the platform that the settings describe.
     *
     * @throws SettingException if one of them has a bad value
     */
    static Platform open() {
        return open(PlatformOptions.fromSettings());
    }

    /** Opens the machine whose /sys is mounted at {@code sysfs}, whatever the settings say. */
    static Platform open(Path sysfs, KnobPolicy knobPolicy) {
        return open(new PlatformOptions(sysfs, knobPolicy, MeterChoice.AUTO, null, null));
    }

    /** Opens a platform. Unless it is only to measure, that puts back what a killed process has left changed. */
    static Platform open(PlatformOptions options) {
        Simulation simulation = options.simulation();
        return simulation == null ? new RealPlatform(options) : new SimulatedPlatform(simulation, options.knobPolicy());
    }

    /**
     * Returns the best meter that works now: hardware, or else the estimate for the whole process. A meter that fails
     * reads {@code NaN} from then on, and this method returns the next best in its place.
     */
    Meter meter();

    /**
     * Returns the model that turns an execution's CPU time into joules, at once. Where it takes OSHI to identify the
     * processor, the coefficients are generic until {@link #meter} has been called.
     */
    Estimate estimate();

    /** Returns what the user allows Jompe to change. */
    KnobPolicy knobPolicy();

    /** Returns the machine's knobs that the policy allows and that still work, at most one of each kind. */
    @SuppressWarnings("exports") // For Jompe's own modules.
    List<Knob> knobs();

    /** Returns the knob of this kind, if it is among {@link #knobs()}. */
    @SuppressWarnings("exports") // For Jompe's own modules.
    default Optional<Knob> knob(Knob.Kind kind) {
        return knobs().stream().filter(knob -> knob.kind() == kind).findFirst();
    }

    /** Returns the model behind a simulated platform. */
    default Optional<Simulation> simulation() {
        return Optional.empty();
    }

    /** Says why the best meter or a knob that the user asked for is missing, and why any was lost. */
    List<String> notes();

    /** Restores every knob of the machine's, and ends every thread and process. The estimate stays usable. */
    @Override
    void close();
}
