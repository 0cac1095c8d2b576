package org.jompe.analysis.profile.view;

import java.util.ArrayList;
import java.util.List;
import org.jompe.analysis.profile.Cost;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.Region;
import org.jompe.document.Units;

/** What the text and the page say in the same words. */
final class Wording {
    /** With fewer, a share is uncertain by more than 5 points. */
    private static final int FEW_SAMPLES = 100;

    private Wording() {}

    static String joules(double joules) {
        return Units.scaled(joules, "J");
    }

    static String share(Cost part, Cost whole) {
        return Units.percent(part.shareOf(whole), 1);
    }

    static String title(Region region) {
        return region.place().endsWith(region.name()) ? region.name() : region.name() + " (" + region.place() + ")";
    }

    static List<String> notes(Profile profile) {
        List<String> notes = new ArrayList<>(profile.run().notes());
        if (profile.samples() < FEW_SAMPLES) {
            notes.add("There are only " + profile.samples()
                    + " samples, so the shares are rough. A longer run has more.");
        }
        return notes;
    }

    /** A name must not move a terminal's cursor, or start a line of its own. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
