package org.jompe.optimizer;

import java.util.Collection;

/**
 * When a region is entered next. It is pooled over all samples: the jitter of one sample's gap, times the idle power,
 * can outweigh the whole difference between two configurations.
 *
 * @param paced whether entries keep to a period, as in a player, and do not just follow each exit after a gap
 * @param seconds that period, or that gap
 */
record Pace(boolean paced, double seconds) {
    static Pace of(Collection<Sample> samples) {
        double[] gaps = Statistics.valuesOf(samples, Sample::gapSeconds);
        double[] periods = Statistics.valuesOf(samples, Sample::periodSeconds);
        boolean paced = deviation(gaps) > deviation(periods) / 2;
        return new Pace(paced, Statistics.median(paced ? periods : gaps));
    }

    /** Returns the time from the exit of an execution that long to the next entry. */
    double gapAfter(double executionSeconds) {
        return paced ? Math.max(0, seconds - executionSeconds) : seconds;
    }

    /** A mean, since of two or three values the median deviation is none. */
    private static double deviation(double[] values) {
        double median = Statistics.median(values);
        double sum = 0;
        for (double value : values) {
            sum += Math.abs(value - median);
        }
        return sum / values.length;
    }
}
