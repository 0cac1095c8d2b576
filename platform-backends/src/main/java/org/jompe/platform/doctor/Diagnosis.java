package org.jompe.platform.doctor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.PlatformOptions;
import org.jompe.platform.host.CpuSet;
import org.jompe.platform.host.Topology;
import org.jompe.platform.meter.Part;
import org.jompe.platform.meter.Source;
import org.jompe.platform.simulated.Simulation;

/**
 * What a platform offers and lacks. Making one writes nothing.
 *
 * @param source the label of the joules that programs get
 * @param meters every meter that works, best first; programs get the first
 * @param knobs every knob that works, whether or not the policy allows it
 * @param journal the file that says that a process has changed the machine's settings
 */
public record Diagnosis(
        Topology topology,
        List<FrequencyGroup> frequencyDomains,
        Source source,
        List<FoundMeter> meters,
        List<FoundKnob> knobs,
        List<Missing> missing,
        Optional<Path> journal) {

    /** CPUs that share a frequency, and its steps, rising. */
    public record FrequencyGroup(CpuSet cpus, String driver, String governor, List<Double> mhz) {}

    /** A meter that works. */
    public record FoundMeter(String name, double resolutionSeconds, List<Part> parts) {}

    /**
     * A knob that works.
     *
     * @param levels their labels, rising
     * @param needs the least policy that allows it
     */
    public record FoundKnob(String name, List<String> levels, KnobPolicy needs) {}

    /** A meter or knob that does not work, why, and the steps that would get it; none if nothing would. */
    public record Missing(String name, String reason, List<String> steps) {}

    /** Returns whether programs get this meter, which others only stand in for. */
    public boolean isInUse(FoundMeter meter) {
        return meters.indexOf(meter) == 0;
    }

    /** Examines the platform that the options describe. */
    public static Diagnosis of(PlatformOptions options) {
        Simulation simulation = options.simulation();
        return simulation == null ? new Examination(options).ofMachine() : new Examination(options).of(simulation);
    }
}
