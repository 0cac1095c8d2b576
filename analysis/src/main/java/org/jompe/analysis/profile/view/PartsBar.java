package org.jompe.analysis.profile.view;

import java.util.List;
import java.util.Locale;
import org.jompe.analysis.profile.Cost;
import org.jompe.analysis.profile.Part;
import org.jompe.analysis.profile.Profile;
import org.jompe.document.Chart;
import org.jompe.document.Markup;
import org.jompe.document.Page;

/** One bar that is cut into a profile's parts. */
final class PartsBar {
    private PartsBar() {}

    /** Adds a bar that takes this share of the width. */
    static void addBar(Markup page, Profile profile, double length) {
        Cost total = profile.total();
        page.open("div", "class", "parts", "style", ProfilePage.width(length));
        profile.parts().forEach((part, cost) -> {
            String title = part.label + ": " + Chart.amount(cost.joules(), "J");
            page.leaf(
                    "span",
                    "",
                    "class",
                    styleOf(part),
                    "style",
                    ProfilePage.width(cost.shareOf(total)),
                    "title",
                    title);
        });
        page.close();
    }

    /** Adds a key with each part's figures. */
    static void addFigures(Markup page, Profile profile) {
        Cost total = profile.total();
        page.open("dl", "class", "legend");
        profile.parts().forEach((part, cost) -> {
            page.open("div").leaf("dt", part.label, "class", "key " + styleOf(part));
            page.open("dd").leaf("b", Chart.amount(cost.joules(), "J")).text(" " + Wording.share(cost, total));
            page.close().close();
        });
        page.close();
    }

    /** Adds a key for the bars of several profiles. */
    static void addKey(Markup page, List<Profile> profiles) {
        page.open("p", "class", "keys");
        profiles.stream()
                .flatMap(profile -> profile.parts().keySet().stream())
                .distinct()
                .sorted()
                .forEach(part -> Page.keys(page, styleOf(part), part.label));
        page.close();
    }

    private static String styleOf(Part part) {
        return part.name().toLowerCase(Locale.ROOT);
    }
}
