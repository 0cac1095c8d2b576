package org.jompe.cli.doctor;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.cpu.CoreType;
import org.jompe.platform.doctor.Diagnosis;
import org.jompe.platform.host.CpuSet;
import org.jompe.platform.host.Topology;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.Part;

/** Lays a diagnosis out for a terminal. */
public final class DiagnosisText {
    private final StringJoiner lines = new StringJoiner(System.lineSeparator());

    private DiagnosisText() {}

    /** Returns the lines, for a user whose programs run under this policy. */
    public static String of(Diagnosis diagnosis, KnobPolicy policy) {
        DiagnosisText text = new DiagnosisText();
        text.addProcessors(diagnosis);
        text.addMeters(diagnosis);
        text.addKnobs(diagnosis, policy);
        text.addMissing(diagnosis);
        return text.lines.toString();
    }

    private void addProcessors(Diagnosis diagnosis) {
        Topology topology = diagnosis.topology();
        CpuSet online = topology.online();
        lines.add("Processors");
        lines.add("  " + online.size() + " online (" + online + "), on " + topology.cores()
                + (topology.cores() == 1 ? " core" : " cores"));
        if (!topology.allowed().equals(online)) {
            lines.add("  this process may use " + topology.allowed());
        }
        if (!topology.ofType(CoreType.EFFICIENCY).isEmpty()) {
            lines.add("  performance cores " + topology.ofType(CoreType.PERFORMANCE) + ", efficiency cores "
                    + topology.ofType(CoreType.EFFICIENCY));
        }
        // Most machines have one domain for each CPU, all alike.
        diagnosis.frequencyDomains().stream()
                .collect(Collectors.groupingBy(DiagnosisText::describe, LinkedHashMap::new, Collectors.toList()))
                .forEach((description, domains) ->
                        lines.add("  CPUs " + CpuSet.of(domains.stream().flatMapToInt(domain -> domain.cpus().stream()))
                                + ": " + description));
    }

    private static String describe(Diagnosis.FrequencyGroup domain) {
        List<String> steps =
                domain.mhz().stream().map(Knob.Kind.FREQUENCY::format).toList();
        return range(steps)
                + (domain.governor().isEmpty() ? "" : ", " + domain.driver() + " with " + domain.governor());
    }

    private void addMeters(Diagnosis diagnosis) {
        lines.add("").add("Meters").add("  joules are " + diagnosis.source());
        for (Diagnosis.FoundMeter meter : diagnosis.meters()) {
            lines.add("  " + meter.name() + ", ticking every " + Math.round(1e3 * meter.resolutionSeconds()) + " ms"
                    + (diagnosis.isInUse(meter) ? "" : ", in reserve"));
            for (Part part : meter.parts()) {
                lines.add("    " + part.name() + (part.inTotal() ? "" : " (kept apart from the total)"));
            }
        }
    }

    private void addKnobs(Diagnosis diagnosis, KnobPolicy policy) {
        lines.add("").add("Knobs").add("  team size" + permission(KnobPolicy.PROCESS, policy));
        for (Diagnosis.FoundKnob knob : diagnosis.knobs()) {
            lines.add("  " + knob.name() + ": " + range(knob.levels()) + permission(knob.needs(), policy));
        }
        diagnosis
                .journal()
                .ifPresent(file -> lines.add("  " + file + " says that a process has changed the machine's settings.")
                        .add("    If it was killed, run: jompe doctor --restore"));
    }

    private static String permission(KnobPolicy needed, KnobPolicy policy) {
        return policy == needed || policy == KnobPolicy.SYSTEM
                ? ""
                : " (set JOMPE_KNOBS=" + needed.name().toLowerCase(Locale.ROOT) + " to use it)";
    }

    /** What the same steps would bring is listed together, and what nothing would comes last. */
    private void addMissing(Diagnosis diagnosis) {
        Set<String> headings = new HashSet<>();
        diagnosis.missing().stream()
                .sorted(Comparator.comparing(missing -> missing.steps().isEmpty()))
                .collect(Collectors.groupingBy(Diagnosis.Missing::steps, LinkedHashMap::new, Collectors.toList()))
                .forEach((steps, group) -> {
                    String heading = steps.isEmpty() ? "Not on this machine" : "Missing";
                    lines.add("");
                    if (headings.add(heading)) {
                        lines.add(heading);
                    }
                    group.forEach(missing -> lines.add("  " + missing.name() + ": " + missing.reason()));
                    if (!steps.isEmpty()) {
                        lines.add("  To get " + (group.size() == 1 ? "it:" : "them:"));
                    }
                    steps.forEach(step -> lines.add("    " + step));
                });
    }

    private static String range(List<String> levels) {
        return levels.size() <= 4
                ? String.join(", ", levels)
                : levels.size() + " steps from " + levels.get(0) + " to " + levels.get(levels.size() - 1);
    }
}
