package org.jompe.report;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import org.jompe.platform.cpu.CpuTime;
import org.jompe.tuning.Energy;
import org.jompe.tuning.Machine;
import org.jompe.tuning.RegionSummary;
import org.jompe.tuning.SharedMachine;

/**
 * All that a report says.
 *
 * @param elapsedSeconds since the JVM started, as is {@code cpuSeconds}
 * @param figures the application's own, in the order first given
 * @param notes why a meter or knob is missing
 */
public record Snapshot(
        double elapsedSeconds,
        double cpuSeconds,
        Energy energy,
        Map<String, Double> figures,
        List<RegionSummary> regions,
        List<String> notes) {

    /** Returns the figures of this process so far. */
    public static Snapshot ofProcess() {
        Machine machine = SharedMachine.forGood();
        machine.awaitMeter();
        double elapsedSeconds = ManagementFactory.getRuntimeMXBean().getUptime() / 1e3;
        double cpuSeconds = CpuTime.processSeconds();
        return new Snapshot(
                elapsedSeconds,
                cpuSeconds,
                machine.energyOfProcess(cpuSeconds, elapsedSeconds),
                Figures.copy(),
                SharedMachine.summariseRegions(true),
                machine.notes());
    }

    /** Returns lines for people. */
    public String toText() {
        return TextReport.of(this);
    }

    /** Returns a page that needs no other file. */
    public String toHtml() {
        return HtmlReport.of(this);
    }

    /** Returns a JSON object for programs. */
    public String toJson() {
        return JsonReport.of(this);
    }
}
