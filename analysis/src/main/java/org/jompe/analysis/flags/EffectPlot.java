package org.jompe.analysis.flags;

import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jompe.document.Markup;
import org.jompe.document.Page;
import org.jompe.document.Units;

/** A table of effects, with bars for energy, time and power that grow from a factor of 1, on a logarithmic scale. */
final class EffectPlot {
    /** The scale ends at the first of these that holds every bar, and cuts off what goes beyond the last. */
    private static final double[] REACHES = {1.02, 1.05, 1.1, 1.25, 1.5, 2, 4};

    private final Markup page;
    private final List<Effect> effects;
    private final Goal goal;
    private final double reach;

    EffectPlot(Markup page, List<Effect> effects, Goal goal) {
        this.page = page;
        this.effects = effects;
        this.goal = goal;
        double widest = effects.stream()
                .flatMapToDouble(effect -> DoubleStream.concat(
                        Stream.of(Goal.values()).mapToDouble(effect::k), DoubleStream.of(effect.margin())))
                .filter(Double::isFinite)
                .map(k -> Math.max(k, 1 / k))
                .max()
                .orElse(1);
        this.reach = DoubleStream.of(REACHES)
                .filter(end -> end >= widest)
                .findFirst()
                .orElse(REACHES[REACHES.length - 1]);
    }

    void draw() {
        page.open("div", "class", "scroll").open("table", "class", "effects");
        page.open("tr").leaf("th", "Flags").open("th").open("div", "class", "scale");
        DoubleStream.of(1 / reach, 1, reach).forEach(k -> page.leaf("span", "\u00d7" + Units.number(k, 3)));
        page.close().close();
        Stream.of("kE", "kT", "kP", "Runs", "p").forEach(heading -> page.leaf("th", heading));
        page.close();
        effects.forEach(this::row);
        page.close().close().open("figcaption");
        Stream.of(Goal.values()).forEach(quantity -> Page.keys(page, quantity.toString(), quantity.toString()));
        page.close();
    }

    private void row(Effect effect) {
        page.open("tr", "class", effect.isSignificant() ? "sure" : "unsure");
        page.open("td").leaf("code", effect.flags().toString()).close();
        page.open("td").open("div", "class", "bars");
        for (Goal quantity : Goal.values()) {
            double k = effect.k(quantity);
            page.open("div");
            span(quantity.toString(), Math.min(k, 1), Math.max(k, 1));
            if (quantity == goal && Double.isFinite(effect.margin())) {
                span("whisker", k / effect.margin(), k * effect.margin());
            }
            page.close();
        }
        page.close().close();
        Stream.of(Goal.values()).forEach(quantity -> page.leaf("td", Phrases.k(effect.k(quantity))));
        page.leaf("td", Units.count(effect.runs()))
                .leaf("td", Phrases.p(effect.adjustedP()))
                .close();
    }

    private void span(String style, double from, double to) {
        String place = String.format(Locale.ROOT, "left:%.2f%%;right:%.2f%%", percent(from), 100 - percent(to));
        page.leaf("span", "", "class", style, "style", place);
    }

    private double percent(double k) {
        return Math.max(0, Math.min(100, 50 + 50 * Math.log(k) / Math.log(reach)));
    }
}
