package org.jompe.analysis.profile.view;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jompe.analysis.profile.Cost;
import org.jompe.analysis.profile.Frame;
import org.jompe.analysis.profile.Part;
import org.jompe.analysis.profile.Profile;

/** A line for each call path and each other part, as flame graph tools read them. The root frame names the unit. */
final class CollapsedStacks {
    static final String SIGNATURE = "^\\[(measured|estimated|simulated) microjoules\\];";

    private CollapsedStacks() {}

    static String of(Profile profile) {
        Map<Frame, String> names = new HashMap<>();
        Map<String, Cost> costs = new TreeMap<>();
        profile.paths()
                .forEach(path -> costs.merge(
                        path.item().stream()
                                .map(frame -> names.computeIfAbsent(frame, CollapsedStacks::nameOf))
                                .collect(joining(";")),
                        path.own(),
                        Cost::plus));
        profile.parts().forEach((part, cost) -> {
            if (part != Part.METHODS) {
                costs.put("[" + part.label + "]", cost);
            }
        });
        String root = "[" + profile.run().sourceKind() + " microjoules];";
        StringBuilder text = new StringBuilder();
        costs.forEach((path, cost) -> text.append(root + path + " " + Math.round(1e6 * cost.joules()) + "\n"));
        return text.toString();
    }

    private static String nameOf(Frame method) {
        return Wording.printable(method.name()).replace(';', ':');
    }
}
