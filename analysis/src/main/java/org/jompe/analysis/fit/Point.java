package org.jompe.analysis.fit;

import java.util.List;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import org.jompe.analysis.statistics.Student;

/**
 * The energy at one value of the parameter.
 *
 * @param forkJoules each fork's mean. A JVM's iterations share its compiled code, so only forks are independent.
 * @param error half the confidence interval of the mean, from the iterations where there is one fork; else {@code NaN}
 */
record Point(double n, List<Double> forkJoules, double joules, double error) {
    static final double CONFIDENCE = 0.95;

    static Point of(double n, List<List<Double>> forks) {
        List<Double> means =
                forks.stream().map(fork -> describe(fork).getMean()).toList();
        DescriptiveStatistics repeats = describe(means.size() > 1 ? means : forks.get(0));
        double standardError = repeats.getStandardDeviation() / Math.sqrt((double) repeats.getN());
        return new Point(n, means, repeats.getMean(), halfInterval(standardError, repeats.getN() - 1));
    }

    /** Returns what a difference from this point is relative to. No joules at all are taken as the least of the others. */
    double size(List<Point> all) {
        return joules != 0
                ? Math.abs(joules)
                : all.stream()
                        .mapToDouble(point -> Math.abs(point.joules))
                        .filter(size -> size > 0)
                        .min()
                        .orElse(1);
    }

    static double halfInterval(double standardError, long degreesOfFreedom) {
        return Student.halfInterval(standardError, degreesOfFreedom, 1 - CONFIDENCE);
    }

    private static DescriptiveStatistics describe(List<Double> values) {
        return new DescriptiveStatistics(
                values.stream().mapToDouble(Double::doubleValue).toArray());
    }
}
