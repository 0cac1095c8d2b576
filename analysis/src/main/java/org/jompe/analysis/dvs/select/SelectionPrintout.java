package org.jompe.analysis.dvs.select;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jompe.analysis.dvs.profile.Profile;
import org.jompe.analysis.dvs.programme.Cost;
import org.jompe.analysis.dvs.programme.EnergyBound;
import org.jompe.document.Units;

/** A selection for people. */
public final class SelectionPrintout {
    private final Selection selection;
    private final Profile profile;
    private final Cost baseline;
    private final PrintWriter out;

    /** Prepares to print to a writer. */
    public SelectionPrintout(Selection selection, PrintWriter out) {
        this.selection = selection;
        this.profile = selection.forecast.profile;
        this.baseline = selection.forecast.baseline;
        this.out = out;
    }

    /** Prints both solutions with what they are expected to save, and says which is the plan. */
    public void print() {
        out.println("Without directives: " + Units.scaled(baseline.seconds(), "s") + " and "
                + Units.amount(baseline.joules(), "J") + ", "
                + profile.conditions().energy());
        out.println("Slow-down allowed: " + percent(selection.goal.slowdown()) + ", of which "
                + Units.scaled(selection.reservedSeconds, "s") + " are kept for the runtime's start");
        if (selection.reservedSeconds < Selection.START_UP_SECONDS
                && !selection.chosen.choices().isEmpty()) {
            out.println("That takes about " + Units.scaled(Selection.START_UP_SECONDS, "s")
                    + ", so only a longer run than the one profiled keeps the limit");
        }
        List<Cost> whole = new ArrayList<>(selection.forecast.atEachSetting(profile.program()));
        Collections.reverse(whole);
        out.println("Best mix of settings for the program as a whole: energy "
                + Units.change(EnergyBound.of(whole, selection.goal.slowdown())));
        print("One region of at least " + percent(selection.goal.leastShare()), selection.single, "");
        selection.several.ifPresent(outcome ->
                print("Several regions", outcome, ", solved to a gap of " + percent(roundedUp(outcome.gap()))));
        out.println();
        int count = selection.chosen.choices().size();
        out.println("Plan: "
                + (count == 0
                        ? "no directives"
                        : selection.chosen.equals(selection.single) ? "the one region" : "the several regions"));
    }

    private void print(String title, Outcome outcome, String remark) {
        out.println();
        if (outcome.choices().isEmpty()) {
            out.println(title + ": nothing saves energy within the limit");
            return;
        }
        out.println(title + ": time " + Units.change(outcome.cost().seconds() / baseline.seconds()) + ", energy "
                + Units.change(outcome.cost().joules() / baseline.joules()) + remark);
        for (Choice choice : outcome.choices()) {
            out.printf(
                    "%13s %5s of the time  %s%n",
                    profile.conditions().settings().get(choice.setting()).label(),
                    Units.percent(profile.shareOf(choice.region())),
                    profile.describe(choice.region()));
        }
    }

    /** A gap is a promise, so it is not rounded down by more than the arithmetic's own error. */
    private static double roundedUp(double gap) {
        return Math.ceil(1e4 * (gap - 1e-9)) / 1e4;
    }

    private static String percent(double share) {
        return Units.number(Math.round(1e4 * share) / 100.0, 4) + "%";
    }
}
