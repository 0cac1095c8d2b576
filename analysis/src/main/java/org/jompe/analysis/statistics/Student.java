package org.jompe.analysis.statistics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hipparchus.distribution.continuous.TDistribution;

/** Confidence intervals by Student's t. */
public final class Student {
    /** Each takes a numerical search, and thousands of intervals share a few. */
    private static final Map<Key, Double> QUANTILES = new ConcurrentHashMap<>();

    private record Key(long degreesOfFreedom, double risk) {}

    private Student() {}

    /** Returns half the interval that misses the true value only at this risk, or NaN without a degree of freedom. */
    public static double halfInterval(double standardError, long degreesOfFreedom, double risk) {
        return degreesOfFreedom < 1
                ? Double.NaN
                : standardError * QUANTILES.computeIfAbsent(new Key(degreesOfFreedom, risk), Student::quantile);
    }

    private static double quantile(Key key) {
        return new TDistribution((double) key.degreesOfFreedom).inverseCumulativeProbability(1 - key.risk / 2);
    }
}
