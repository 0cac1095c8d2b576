package org.jompe.optimizer;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.ToDoubleFunction;

/** Summaries that a few wild values cannot move. */
final class Statistics {
    /** Turns the median absolute deviation of a normal distribution into its standard deviation. */
    private static final double DEVIATION_TO_SIGMA = 1.4826;

    private Statistics() {}

    static <T> double[] valuesOf(Collection<T> items, ToDoubleFunction<T> figure) {
        double[] values = new double[items.size()];
        int next = 0;
        for (T item : items) {
            values[next++] = figure.applyAsDouble(item);
        }
        return values;
    }

    /** Of two middle values this takes the lower, because what disturbs an execution only ever slows it. */
    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[(sorted.length - 1) / 2];
    }

    /** Estimates the standard deviation from the median absolute deviation. */
    static double sigma(double[] values) {
        double median = median(values);
        double[] deviations = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            deviations[i] = Math.abs(values[i] - median);
        }
        Arrays.sort(deviations);
        return DEVIATION_TO_SIGMA * deviations[(deviations.length - 1) / 2];
    }
}
