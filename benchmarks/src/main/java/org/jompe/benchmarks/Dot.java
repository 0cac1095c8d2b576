package org.jompe.benchmarks;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jompe.annotations.ParallelFor;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** A dot product: a floating-point reduction. */
public class Dot extends Kernel {
    @Param({"1000", "100000"})
    public int size;

    private double[] x = {};
    private double[] y = {};

    @Override
    void prepare(int length) {
        x = new SplittableRandom(1).doubles(length).toArray();
        y = new SplittableRandom(2).doubles(length).toArray();
    }

    @Override
    int size() {
        return size;
    }

    @Override
    @Benchmark
    public double serial() {
        return range(0, x.length);
    }

    @Override
    @Benchmark
    public double jompe() {
        double sum = 0;
        for (@ParallelFor(reduction = "+:sum") int i = 0; i < x.length; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    /** It reduces with a plain addition, since {@code sum()} would pay for compensation. */
    @Override
    @Benchmark
    public double streams() {
        return IntStream.range(0, x.length)
                .parallel()
                .mapToDouble(i -> x[i] * y[i])
                .reduce(0, Double::sum);
    }

    @Override
    @Benchmark
    public double forkJoin() {
        return RangeTask.sum(x.length, 1, 2048, this::range);
    }

    private double range(int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }
}
