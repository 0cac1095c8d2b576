package org.jompe.analysis.profile;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A method, line or region, and what it cost.
 *
 * @param own the cost while it was the innermost of its kind
 * @param total that, and the cost of all within it; recursion counts once
 */
public record Ranked<T>(T item, Cost own, Cost total) {
    /** Ranks by own and then total joules, given each trace's items from the outermost to the innermost. */
    public static <T> List<Ranked<T>> of(List<Trace> traces, Function<Trace, List<T>> itemsOf) {
        Map<T, Tally> tallies = new LinkedHashMap<>();
        for (int trace = 0; trace < traces.size(); trace++) {
            Cost cost = traces.get(trace).cost();
            Tally tally = null;
            for (T item : itemsOf.apply(traces.get(trace))) {
                tally = tallies.computeIfAbsent(item, first -> new Tally());
                if (tally.latestTrace != trace) {
                    tally.latestTrace = trace;
                    tally.total = tally.total.plus(cost);
                }
            }
            if (tally != null) {
                tally.own = tally.own.plus(cost);
            }
        }
        Comparator<Ranked<T>> byOwn = Comparator.comparingDouble(row -> -row.own.joules());
        return tallies.entrySet().stream()
                .map(row -> new Ranked<>(row.getKey(), row.getValue().own, row.getValue().total))
                .sorted(byOwn.thenComparingDouble(row -> -row.total.joules()))
                .toList();
    }

    private static final class Tally {
        Cost own = Cost.NONE;
        Cost total = Cost.NONE;
        int latestTrace = -1;
    }
}
