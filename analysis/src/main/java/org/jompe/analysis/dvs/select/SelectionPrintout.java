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
    private static final String NO_SAVING = "nothing saves energy within the limit";
    private static final double LEAST_SHOWN_SAVING = 0.0005;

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
        out.println("Slow-down allowed: " + percent(selection.goal.slowdown()) + ", or "
                + Units.scaled(selection.goal.slowdown() * baseline.seconds(), "s") + ", of which "
                + Units.scaled(selection.reservedSeconds, "s") + " are set aside for starting Jompe's runtime");
        printUniformSlowing();
        print("One region of at least " + percent(selection.goal.leastShare()), selection.single, "");
        selection.several.ifPresent(outcome ->
                print("Several regions", outcome, ", solved to a gap of " + percent(roundedUp(outcome.gap()))));
        out.println();
        int count = selection.chosen.choices().size();
        out.println("Plan: "
                + (count == 0
                        ? "no directives"
                        : selection.chosen.equals(selection.single) ? "the one region" : "the several regions"));
        if (count > 0) {
            warnOfStartUp();
        }
    }

    private void printUniformSlowing() {
        List<Cost> whole = new ArrayList<>(selection.forecast.atEachSetting(profile.program()));
        Collections.reverse(whole);
        double energy = EnergyBound.of(whole, selection.goal.slowdown());
        out.println();
        out.println("All code slowed alike, for comparison: "
                + (energy > 1 - LEAST_SHOWN_SAVING ? NO_SAVING : "energy " + Units.change(energy) + " at best"));
    }

    /** The start-up is paid once, so a longer run makes up for it from what the plan leaves of the slow-down. */
    private void warnOfStartUp() {
        double planned = selection.chosen.cost().seconds() / baseline.seconds();
        double spare = 1 + selection.goal.slowdown() - planned;
        if (spare * baseline.seconds() >= Selection.START_UP_SECONDS) {
            return;
        }
        out.println("Starting the runtime adds about " + Units.scaled(Selection.START_UP_SECONDS, "s")
                + " to a run, so one as short as the profiled one breaks the limit: time "
                + Units.change(planned + Selection.START_UP_SECONDS / baseline.seconds()));
        if (spare > 0) {
            out.println("A run of " + Units.scaled(Selection.START_UP_SECONDS / spare, "s") + " or more keeps it");
        }
    }

    private void print(String title, Outcome outcome, String remark) {
        out.println();
        if (outcome.choices().isEmpty()) {
            out.println(title + ": " + NO_SAVING);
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
