package org.jompe.analysis.flags;

import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.inference.MannWhitneyUTest;
import org.jompe.analysis.statistics.Student;

/**
 * Runs with some flags, against runs without.
 *
 * @param fitted how many other effects were estimated from these samples and taken out of them
 */
record Contrast(List<Sample> with, List<Sample> without, int fitted) {
    private static final NormalDistribution NORMAL = new NormalDistribution();

    Sample ratios() {
        return Sample.mean(with).over(Sample.mean(without));
    }

    /** Returns the two-sided p-value of the Mann-Whitney test, by the normal approximation, which errs high. */
    double p(Goal goal) {
        double[] these = goal.logarithms(with);
        double[] those = goal.logarithms(without);
        long distinct = DoubleStream.concat(DoubleStream.of(these), DoubleStream.of(those))
                .distinct()
                .count();
        if (distinct < 2 || degreesOfFreedom() < 1) {
            return 1;
        }
        // Not the exact test of Hipparchus 4.1: for two samples of 8 from one source, 5% of its p are below 0.01.
        double p = Math.min(1, new MannWhitneyUTest().mannWhitneyUTest(these, those, false));
        if (fitted == 0) {
            return p;
        }
        // Each effect taken out took some noise with it, which would make chance look like a difference.
        double shrinkage = Math.sqrt(degreesOfFreedom() / (double) (degreesOfFreedom() + fitted));
        return 2 * NORMAL.cumulativeProbability(shrinkage * NORMAL.inverseCumulativeProbability(p / 2));
    }

    /** Returns the factor within which Student's t puts the true ratio, but for this risk; or {@code NaN}. */
    double margin(Goal goal, double risk) {

        double variance = (squares(goal, with) + squares(goal, without)) / degreesOfFreedom();
        double error = Math.sqrt(variance * (1.0 / with.size() + 1.0 / without.size()));
        return Math.exp(Student.halfInterval(error, degreesOfFreedom(), risk));
    }

    private int degreesOfFreedom() {
        return with.size() + without.size() - 2 - fitted;
    }

    private static double squares(Goal goal, List<Sample> samples) {
        return samples.size() * StatUtils.populationVariance(goal.logarithms(samples));
    }
}
