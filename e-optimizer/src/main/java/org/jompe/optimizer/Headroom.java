package org.jompe.optimizer;

import java.util.Arrays;

/**
 * How much longer than typical a region's slow executions take. A T bound is a deadline for those too, so a
 * configuration meets it only with this much to spare.
 *
 * <p>One batch is too short to tell a heavy picture that will come back from a pause that will not. So the slowest
 * execution of each short run is pooled, across configurations, and only a height that recurs counts.
 */
final class Headroom {
    private static final int RUN_EXECUTIONS = 8;
    private static final int RUNS_PER_BATCH = 4;
    private static final int RUNS_KEPT = 32;

    /** With all runs full, this lets about one execution in fifty overrun. */
    private static final double RECURRING_SHARE = 0.15;

    private static final int LEAST_RECURRENCES = 3;

    /** Far below the deadline, a hiccup of fixed length would pass for a large factor. */
    private static final double NEAR_DEADLINE = 0.25;

    private final double[] peaks = new double[RUNS_KEPT];
    private long runs;

    void learn(Batch batch, Sample sample, Bounds bounds) {
        // The first execution paid for the change of configuration.
        int usable = Math.min(batch.executions() - 1, RUNS_PER_BATCH * RUN_EXECUTIONS);
        for (int start = 0; start < usable; start += RUN_EXECUTIONS) {
            double peak = 0;
            for (int age = start; age < Math.min(usable, start + RUN_EXECUTIONS); age++) {
                peak = Math.max(peak, batch.recentSeconds(age));
            }
            peaks[(int) (runs++ % RUNS_KEPT)] = peak < NEAR_DEADLINE * bounds.seconds() ? 1 : peak / sample.seconds();
        }
    }

    double factor() {
        double[] sorted = Arrays.copyOf(peaks, (int) Math.min(runs, RUNS_KEPT));
        Arrays.sort(sorted);
        int rank = Math.max(LEAST_RECURRENCES, (int) Math.ceil(RECURRING_SHARE * sorted.length));
        return rank > sorted.length ? 1 : Math.max(1, sorted[sorted.length - rank]);
    }
}
