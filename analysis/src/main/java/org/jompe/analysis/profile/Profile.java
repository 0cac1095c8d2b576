package org.jompe.analysis.profile;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the joules of one run went. Each ranking is worked out when it is first asked for. */
public final class Profile {
    private final Run run;
    private final String restriction;
    private final List<Trace> traces;
    private final Map<Part, Cost> rest;
    private @Nullable List<Ranked<Frame>> methods;
    private @Nullable List<Ranked<Frame>> lines;
    private @Nullable List<Ranked<List<Frame>>> paths;
    private @Nullable List<Ranked<Region>> regions;

    /** Takes every part but {@link Part#METHODS}, which is the sum of the traces. */
    public Profile(Run run, String restriction, List<Trace> traces, Map<Part, Cost> rest) {
        this.run = run;
        this.restriction = restriction;
        this.traces = traces;
        this.rest = rest;
    }

    /** Returns its circumstances. */
    public Run run() {
        return run;
    }

    /** Returns what it is restricted to, as in {@code region blur}, or the empty string. */
    public String restriction() {
        return restriction;
    }

    /** Returns the samples, by place. */
    public List<Trace> traces() {
        return traces;
    }

    /** Returns the parts that cost anything, which sum to the total. */
    public Map<Part, Cost> parts() {
        Map<Part, Cost> parts = new EnumMap<>(Part.class);
        parts.putAll(rest);
        parts.values().removeIf(cost -> cost.joules() == 0);
        parts.put(Part.METHODS, ofMethods());
        return parts;
    }

    /** Returns the cost of all the parts. */
    public Cost total() {
        return rest.values().stream().reduce(ofMethods(), Cost::plus);
    }

    /** Returns the cost of all the methods. */
    public Cost ofMethods() {
        return traces.stream().map(Trace::cost).reduce(Cost.NONE, Cost::plus);
    }

    /** Returns how many samples it has. */
    public int samples() {
        return traces.stream().mapToInt(Trace::samples).sum();
    }

    /** Returns the methods by their own joules. */
    public List<Ranked<Frame>> methods() {
        if (methods == null) {
            methods = Ranked.of(traces, Trace::methods);
        }
        return methods;
    }

    /** Returns the source lines by their own joules. */
    public List<Ranked<Frame>> lines() {
        if (lines == null) {
            lines = Ranked.of(traces, Trace::frames).stream()
                    .filter(row -> row.item().line() > 0)
                    .toList();
        }
        return lines;
    }

    /** Returns the call paths, each of which has only a cost of its own. */
    public List<Ranked<List<Frame>>> paths() {
        if (paths == null) {
            paths = Ranked.of(traces, trace -> List.of(trace.methods()));
        }
        return paths;
    }

    /** Returns the regions by their total joules. */
    public List<Ranked<Region>> regions() {
        if (regions == null) {
            regions = Ranked.of(traces, Trace::regions).stream()
                    .sorted(Comparator.comparingDouble(row -> -row.total().joules()))
                    .toList();
        }
        return regions;
    }
}
