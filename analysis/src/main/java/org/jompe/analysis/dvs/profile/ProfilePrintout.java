package org.jompe.analysis.dvs.profile;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jompe.document.Units;

/** A profile for people. */
public final class ProfilePrintout {
    private static final double LEAST_SHARE = 0.01;
    private static final int MOST_ROWS = 40;
    private static final String ROW = "%5s %8s %11s %11s %13s  %s%n";

    private ProfilePrintout() {}

    /** Prints the conditions, and the regions that matter in the order of the text. */
    public static void print(Profile profile, PrintWriter out) {
        Profile.Conditions conditions = profile.conditions();
        List<Setting> settings = conditions.settings();
        String lowest = settings.get(0).label();
        String top = settings.get(conditions.defaultSetting()).label();
        out.println("settings  " + settings.size() + ", from " + lowest + " to " + top);
        out.println("energy    " + conditions.energy());
        out.println("probes    " + Units.percent(conditions.probeShare(), 1) + " of the time, left out");
        out.println("warm-up   " + Units.scaled(conditions.warmUpSeconds(), "s") + ", left out");
        out.println();
        out.printf(ROW, "share", "visits", top, lowest, "beta", "region");
        printRow(profile.program(), 1, 1, "the program", out);
        List<Region> shown = profile.regions().stream()
                .filter(region -> profile.shareOf(region) >= LEAST_SHARE)
                .sorted(Comparator.comparing((Region region) -> region.sites().size() > 1)
                        .thenComparingDouble(region -> -profile.shareOf(region)))
                .limit(MOST_ROWS)
                .sorted(Comparator.comparing(Region::span))
                .toList();
        for (Region region : shown) {
            String remark = region.placeable() ? "" : " (no directive can go here)";
            printRow(
                    region.figures(), profile.shareOf(region), region.visits(), profile.describe(region) + remark, out);
        }
        if (shown.size() < profile.regions().size()) {
            out.println("and " + (profile.regions().size() - shown.size()) + " more in the file");
        }
    }

    private static void printRow(Figures figures, double share, long visits, String region, PrintWriter out) {
        Boundness fit = figures.boundness();
        List<Double> seconds = figures.seconds();
        out.printf(
                ROW,
                Units.percent(share),
                visits,
                Units.scaled(seconds.get(seconds.size() - 1), "s"),
                Units.scaled(seconds.get(0), "s"),
                fit == null ? "-" : String.format(Locale.ROOT, "%.2f +- %.2f", fit.beta(), fit.error()),
                region);
    }
}
