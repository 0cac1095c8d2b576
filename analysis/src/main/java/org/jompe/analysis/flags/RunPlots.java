package org.jompe.analysis.flags;

import java.util.List;
import java.util.stream.Stream;
import org.jompe.document.Axis;
import org.jompe.document.Chart;
import org.jompe.document.Markup;

/** Plots single runs: the goal's figure of each, in columns. */
record RunPlots(Markup page, Goal goal) {
    private static final double TOP = 12;
    private static final int MOST_LABELS = 10;

    void search(List<List<Sample>> generations, Sample plain) {
        Chart.open(page, "The genetic search", "The " + goal + " of each run, by generation");
        Axis axis = rows(Stream.concat(Stream.of(plain), generations.stream().flatMap(List::stream)));
        double level = axis.pixel(goal.of(plain));
        Chart.line(page, "limit", Chart.LEFT, level, Chart.RIGHT, level);
        for (int i = 0; i < generations.size(); i++) {
            double x = across(i, generations.size());
            generations.get(i).forEach(sample -> point("search", x, axis, sample));
            if (i % (1 + generations.size() / MOST_LABELS) == 0) {
                Chart.label(page, "middle", x, Chart.BOTTOM + 16, String.valueOf(i + 1));
            }
        }
        title("generation");
        Chart.close(page, "search", "a flag set", "breach", "the plain command");
    }

    void confirmation(Pairs runs) {
        Chart.open(page, "Fresh runs", "The " + goal + " of each fresh run, with the best flags and without");
        Axis axis = rows(Stream.concat(runs.with().stream(), runs.without().stream()));
        int pairs = runs.with().size();
        for (int i = 0; i < pairs; i++) {
            point("breach", across(i, pairs), axis, runs.without().get(i));
            point("settled", across(i, pairs), axis, runs.with().get(i));
        }
        title(pairs + " pairs, each in random order");
        Chart.close(page, "settled", "the best flags", "breach", "the plain command");
    }

    private Axis rows(Stream<Sample> samples) {
        Axis axis = new Axis(samples.mapToDouble(goal::of), Chart.BOTTOM, TOP);
        Chart.rows(page, axis, goal.unit);
        Chart.line(page, "base", Chart.LEFT, Chart.BOTTOM, Chart.RIGHT, Chart.BOTTOM);
        return axis;
    }

    private static double across(int column, int columns) {
        return Chart.LEFT + (Chart.RIGHT - Chart.LEFT) * (column + 0.5) / columns;
    }

    private void point(String style, double x, Axis axis, Sample sample) {
        page.open("g", "class", "point " + style).leaf("title", Phrases.cost(sample));
        page.leaf("circle", "", "cx", x, "cy", axis.pixel(goal.of(sample)), "r", 3)
                .close();
    }

    private void title(String text) {
        Chart.label(page, "middle title", (Chart.LEFT + Chart.RIGHT) / 2, Chart.HEIGHT - 6, text);
    }
}
