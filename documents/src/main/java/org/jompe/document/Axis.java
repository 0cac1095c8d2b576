package org.jompe.document;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** Maps positive figures to pixels: linearly, or by their logarithms where they span more than a factor of ten. */
public final class Axis {
    private static final double LOGARITHMIC_SPAN = 10;
    private static final double MARGIN = 0.12;
    private static final int MOST_TICKS = 5;
    private static final double[] ROUND = {1, 2, 5};

    /** The pixel at the low end. */
    public final double start;
    /** The pixel at the high end. */
    public final double end;

    private final boolean logarithmic;
    private final double low;
    private final double high;

    /** Fits the positive, finite ones of the figures between two pixels. */
    public Axis(DoubleStream figures, double start, double end) {
        DoubleSummaryStatistics range = figures.filter(Axis::isPlottable).summaryStatistics();
        double least = range.getCount() == 0 ? 1 : range.getMin();
        double most = range.getCount() == 0 ? 1 : range.getMax();
        this.start = start;
        this.end = end;
        this.logarithmic = most > LOGARITHMIC_SPAN * least;
        // A difference of a percent must not fill the chart.
        double span = logarithmic ? Math.log(most / least) : Math.max(most - least, most / 2);
        this.low = logarithmic ? Math.log(least) - MARGIN * span : Math.max(0, least - MARGIN * span);
        this.high = scale(most) + MARGIN * span;
    }

    /** Returns whether any axis can show the figure. */
    public static boolean isPlottable(double figure) {
        return figure > 0 && Double.isFinite(figure);
    }

    private double scale(double figure) {
        return logarithmic ? Math.log(figure) : figure;
    }

    /** Returns whether the figure lies on this axis. */
    public boolean shows(double figure) {
        return isPlottable(figure) && scale(figure) >= low && scale(figure) <= high;
    }

    /** Returns the pixel of a figure, or the nearer end. */
    public double pixel(double figure) {
        double share = figure > 0 ? (scale(figure) - low) / (high - low) : 0;
        return start + (end - start) * Math.max(0, Math.min(1, share));
    }

    /** Returns a few round figures. */
    public List<Double> ticks() {
        return logarithmic ? logarithmicTicks() : linearTicks();
    }

    private List<Double> linearTicks() {
        double decade = Math.pow(10, Math.floor(Math.log10((high - low) / MOST_TICKS)));
        double step = DoubleStream.of(ROUND)
                .map(round -> round * decade)
                .filter(size -> size * MOST_TICKS >= high - low)
                .findFirst()
                .orElse(10 * decade);
        List<Double> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(low / step); i * step <= high; i++) {
            ticks.add(i * step);
        }
        return ticks;
    }

    private List<Double> logarithmicTicks() {
        int first = (int) Math.floor(low / Math.log(10));
        int decades = (int) Math.ceil(high / Math.log(10)) - first;
        double[] multiples = high - low < Math.log(500) ? new double[] {1, 3} : new double[] {1};
        List<Double> ticks = new ArrayList<>();
        for (int i = 0; i <= decades; i += 1 + decades / (MOST_TICKS + 2)) {
            for (double multiple : multiples) {
                ticks.add(multiple * Math.pow(10, first + i));
            }
        }
        return ticks.stream().filter(this::shows).toList();
    }
}
