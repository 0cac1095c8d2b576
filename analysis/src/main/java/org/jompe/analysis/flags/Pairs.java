package org.jompe.analysis.flags;

import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.inference.TTest;
import org.hipparchus.stat.inference.WilcoxonSignedRankTest;
import org.hipparchus.util.MathArrays;
import org.jompe.analysis.statistics.Student;

/** Runs with some flags and without, each made beside its partner. Only their ratios count, so a drift cancels out. */
record Pairs(List<Sample> with, List<Sample> without) {
    /** Ranks withstand outliers, but with fewer pairs one that goes the other way would bar any gain. */
    private static final int FEWEST_FOR_RANKS = 12;

    Effect effectOf(FlagSet flags, Goal goal) {
        double[] differences = MathArrays.ebeSubtract(goal.logarithms(with), goal.logarithms(without));
        double error = Math.sqrt(StatUtils.variance(differences) / differences.length);
        double margin = Math.exp(Student.halfInterval(error, differences.length - 1, Effect.RISK));
        double p = p(differences);
        return new Effect(flags, with.size(), Sample.mean(with).over(Sample.mean(without)), margin, p, p);
    }

    /** Returns the two-sided p-value of Wilcoxon's signed-rank test, or for few pairs of Student's. */
    private static double p(double[] differences) {
        if (DoubleStream.of(differences).allMatch(difference -> difference == 0)) {
            return 1;
        }
        return differences.length < FEWEST_FOR_RANKS
                ? new TTest().tTest(0, differences)
                : Math.min(
                        1,
                        new WilcoxonSignedRankTest()
                                .wilcoxonSignedRankTest(differences, new double[differences.length], false));
    }
}
