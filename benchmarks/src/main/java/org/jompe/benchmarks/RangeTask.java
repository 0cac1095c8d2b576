package org.jompe.benchmarks;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;

/**
 * A loop on the common {@link ForkJoinPool} as a careful user writes it: a plain loop over each range, a few ranges per
 * thread, no boxing, and the caller taking part.
 */
@SuppressWarnings("serial")
final class RangeTask extends RecursiveAction {
    private static final int THREADS = ForkJoinPool.getCommonPoolParallelism() + 1;

    /** Runs a range, and returns its part of a sum. */
    @FunctionalInterface
    interface Range {
        double run(int from, int to);
    }

    private final Range range;
    private final int from;
    private final int to;
    private final int grain;
    private double sum;

    private RangeTask(Range range, int from, int to, int grain) {
        this.range = range;
        this.from = from;
        this.to = to;
        this.grain = grain;
    }

    /** Returns the sum over {@code [0, size)}, in ranges of at least {@code leastGrain} iterations. */
    static double sum(int size, int rangesPerThread, int leastGrain, Range range) {
        RangeTask whole = new RangeTask(range, 0, size, Math.max(leastGrain, size / (rangesPerThread * THREADS)));
        whole.compute();
        return whole.sum;
    }

    @Override
    protected void compute() {
        if (to - from <= grain) {
            sum = range.run(from, to);
            return;
        }
        int middle = (from + to) >>> 1;
        RangeTask left = new RangeTask(range, from, middle, grain);
        RangeTask right = new RangeTask(range, middle, to, grain);
        right.fork();
        left.compute();
        right.join();
        sum = left.sum + right.sum;
    }
}
