package org.jompe.analysis.flags;

import java.util.Locale;
import org.jompe.document.Units;

/** How a study's figures read, in text and on the page alike. */
final class Phrases {
    private Phrases() {}

    static String k(double ratio) {
        return String.format(Locale.ROOT, "%.3f", ratio);
    }

    static String p(double p) {
        return p < 1e-4 ? "<0.0001" : Units.number(p, 2);
    }

    static String cost(Sample sample) {
        return Units.amount(sample.joules(), "J") + " in " + Units.amount(sample.seconds(), "s") + " at "
                + Units.amount(Goal.POWER.of(sample), "W");
    }

    static String duration(double seconds) {
        return seconds < 120 ? Math.round(seconds) + " s" : Units.amount(seconds / 60, "min");
    }

    static String count(int count, String noun) {
        return Units.count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Shortens a program's text in the middle, and takes out what would steer a terminal. */
    static String excerpt(String text, int most) {
        String plain = text.replaceAll("\\p{Cc}", " ");
        return plain.length() <= most
                ? plain
                : plain.substring(0, 2 * most / 3) + "..." + plain.substring(plain.length() - most / 3);
    }
}
