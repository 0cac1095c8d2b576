package org.jompe.analysis.dvs.merge;

import com.github.javaparser.JavaToken;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jompe.document.Units;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;

/** Tells of one method: its regions after merging, and each unit's idle time in the model, before and after. */
final class Account {
    private static final String ROW = "  %-18s %6s %22s %16s %20s";

    private final Step body;
    private final Thresholds thresholds;
    private final List<String> lines = new ArrayList<>();

    private Account(Step body, Thresholds thresholds) {
        this.body = body;
        this.thresholds = thresholds;
    }

    static List<String> of(String title, Step body, Thresholds thresholds) {
        Account account = new Account(body, thresholds);
        List<Sequence> sequences = body.sequences();
        account.lines.add(title + ": transitions "
                + change(
                        Units.count(sequences.stream()
                                .mapToInt(Sequence::transitionsAsWritten)
                                .sum()),
                        Units.count(sequences.stream()
                                .mapToInt(Sequence::transitions)
                                .sum())));
        body.parts().forEach(part -> account.addRegions(part, 1));
        account.addModel();
        return account.lines;
    }

    private void addRegions(Sequence sequence, int depth) {
        for (Sequence.Region region : sequence.regions()) {
            if (depth == 1 || sequence.transitions() > 0) {
                lines.add("  ".repeat(depth) + describe(region));
            }
            int inner = depth == 1 || sequence.transitions() > 0 ? depth + 1 : depth;
            region.steps().forEach(step -> step.parts().forEach(part -> addRegions(part, inner)));
        }
    }

    private static String describe(Sequence.Region region) {
        Work work = region.steps().stream().map(Step::total).reduce(Work.NONE, Work::plus);
        return linesOf(region.steps())
                + (region.mode().isSlow() ? ": slow; " : ": normal; ")
                + Arrays.stream(Unit.values())
                        .filter(work::uses)
                        .map(Unit::toString)
                        .collect(Collectors.joining(", "))
                + region.obstacle().map(obstacle -> "; held by " + obstacle).orElse("");
    }

    /** Statements that were neighbours share a range. */
    private static String linesOf(List<Step> steps) {
        List<String> ranges = new ArrayList<>();
        for (int next = 0; next < steps.size(); ) {
            int from = Place.of(steps.get(next).statement()).line();
            JavaToken last = Tokens.last(steps.get(next++).statement());
            while (next < steps.size()
                    && Tokens.same(
                            Tokens.nextCode(last), Tokens.first(steps.get(next).statement()))) {
                last = Tokens.last(steps.get(next++).statement());
            }
            int to = Place.of(last).line();
            ranges.add(from == to ? "" + from : from + "-" + to);
        }
        String all = ranges.stream().distinct().collect(Collectors.joining(", "));
        return (all.matches("\\d+") ? "line " : "lines ") + all;
    }

    private void addModel() {
        lines.add(ROW.formatted("model", "idle", "longest, cycles", "off", "times off"));
        double savedBefore = 0;
        double savedAfter = 0;
        for (Unit unit : Unit.values()) {
            Idleness.Periods before = periods(work -> work.uses(unit), thresholds.gamma(), Sequence::steps);
            Idleness.Periods after = periods(work -> work.uses(unit), thresholds.gamma(), Sequence::merged);
            boolean isGated = Unit.GATED.contains(unit);
            lines.add(ROW.formatted(
                            unit,
                            share(after.cycles()),
                            change(count(before.longest()), count(after.longest())),
                            isGated ? change(share(before.resting()), share(after.resting())) : "",
                            isGated ? change(count(before.rests()), count(after.rests())) : "")
                    .stripTrailing());
            savedBefore += isGated ? saved(before) : 0;
            savedAfter += isGated ? saved(after) : 0;
        }
        Idleness.Periods before = periods(thresholds::wantsFullSpeed, thresholds.beta(), Sequence::steps);
        Idleness.Periods after = periods(thresholds::wantsFullSpeed, thresholds.beta(), Sequence::merged);
        lines.add("  model: " + count(body.total().cycles()) + " cycles, "
                + change(share(before.resting()), share(after.resting())) + " in slow mode; gating would save "
                + change(share(savedBefore), share(savedAfter)) + " of the gated units' powered cycles");
    }

    private Idleness.Periods periods(Predicate<Work> needs, double threshold, Function<Sequence, List<Step>> order) {
        return body.idleness(needs, threshold, order).closed();
    }

    private double saved(Idleness.Periods periods) {
        return (periods.resting() - thresholds.gamma() * periods.rests()) / Unit.GATED.size();
    }

    private String share(double cycles) {
        return Units.percent(cycles / body.total().cycles(), 1);
    }

    private static String count(double number) {
        return number < 1e7 ? Units.count(Math.round(number)) : String.format(Locale.ROOT, "%.1e", number);
    }

    private static String change(String before, String after) {
        return before.equals(after) ? after : before + " -> " + after;
    }
}
