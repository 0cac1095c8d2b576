package org.jompe.report;

import org.jompe.document.Units;
import org.jompe.optimizer.Findings;
import org.jompe.platform.meter.Source;
import org.jompe.tuning.Energy;
import org.jompe.tuning.History;
import org.jompe.tuning.RegionSummary;

/** What the text and the page both say. */
final class Wording {
    static final String OUT_OF_REACH = "no configuration meets the bounds; the closest one runs";

    private Wording() {}

    static String outcome(RegionSummary.Bound bound) {
        if (bound.kept() + bound.missed() == 0) {
            return "no execution could be checked";
        }
        return bound.missed() == 0
                ? "kept"
                : "missed in " + Units.count(bound.missed()) + " of " + Units.count(bound.kept() + bound.missed());
    }

    /** Returns the time that a process's joules cover, if that is not all of its life. */
    static String span(Energy energy) {
        return energy.source().kind() == Source.Kind.ESTIMATED
                ? ""
                : " in the last " + Units.amount(energy.seconds(), "s");
    }

    static String share(Energy energy) {
        return Units.amount(energy.ownJoules(), "J") + " by CPU time; the rest is other processes'";
    }

    /** Returns, say, {@code 31% less}. */
    static String change(Findings.Saving saving) {
        return change(saving.fraction());
    }

    static String interval(Findings.Saving saving) {
        String ends;
        if (saving.low() >= 0) {
            ends = Units.percent(saving.low()) + " to " + change(saving.high());
        } else if (saving.high() < 0) {
            ends = Units.percent(-saving.high()) + " to " + change(saving.low());
        } else {
            ends = change(saving.low()) + " to " + change(saving.high());
        }
        return "95% interval: " + ends;
    }

    private static String change(double saved) {
        return Units.percent(Math.abs(saved)) + (saved < 0 ? " more" : " less");
    }

    /** Returns whether the choice is another than the default, which alone gives a saving any doubt. */
    static boolean leftDefault(Findings.Saving saving) {
        return saving.low() != saving.high();
    }

    static String search(History history) {
        int tried = history.findings().tried().size();
        String extent = tried + (tried == 1 ? " configuration" : " configurations");
        if (history.fromCache()) {
            return "started from the cache; " + extent + " known";
        }
        if (tried == 0) {
            return "nothing tried";
        }
        long settledAfter = history.settledAfter();
        return extent + " tried"
                + (settledAfter < 0 ? " so far" : "; settled after " + Units.count(settledAfter) + " executions");
    }
}
