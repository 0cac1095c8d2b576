package org.jompe.optimizer;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/**
 * What a configuration typically costs, from one batch of executions.
 *
 * @param spread the standard deviation of one execution's cost, as a fraction of it
 * @param gapSeconds the typical time from an exit to the next entry
 * @param periodSeconds the typical time from one entry to the next
 */
record Sample(
        Configuration configuration,
        double seconds,
        double watts,
        double spread,
        int executions,
        double gapSeconds,
        double periodSeconds) {

    private static final double LEAST_ACTIVE_SHARE = 0.02;

    /** Pools samples of one configuration. */
    static Sample medianOf(Collection<Sample> samples) {
        int executions = 0;
        for (Sample sample : samples) {
            executions += sample.executions;
        }
        double seconds = median(samples, Sample::seconds);
        return new Sample(
                samples.iterator().next().configuration,
                seconds,
                median(samples, sample -> sample.seconds * sample.watts) / seconds,
                median(samples, Sample::spread),
                executions,
                median(samples, Sample::gapSeconds),
                median(samples, Sample::periodSeconds));
    }

    private static double median(Collection<Sample> samples, ToDoubleFunction<Sample> figure) {
        return Statistics.median(Statistics.valuesOf(samples, figure));
    }

    /** Returns the standard error of this sample, as a fraction of its cost. */
    double noise() {
        return spread / Math.sqrt(executions);
    }

    /** Returns the share of the power that is above idle. It is never nothing, since the idle power may be a guess. */
    double activeShare(double idleWatts) {
        return Math.max(LEAST_ACTIVE_SHARE, 1 - idleWatts / watts);
    }

    /** Returns what the sample would be if the machine or the work changed by these factors. */
    Sample scaled(double timeFactor, double powerFactor) {
        return new Sample(
                configuration,
                seconds * timeFactor,
                watts * powerFactor,
                spread,
                executions,
                gapSeconds,
                periodSeconds);
    }
}
