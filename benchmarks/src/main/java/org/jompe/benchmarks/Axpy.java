package org.jompe.benchmarks;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jompe.annotations.ParallelFor;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** {@code y += a * x}: so little work per element that any overhead shows, until memory is the limit. */
public class Axpy extends Kernel {
    private static final double A = 1e-3;

    @Param({"1000", "100000", "10000000"})
    public int size;

    private double[] x = {};
    private double[] y = {};

    @Override
    void prepare(int length) {
        x = new SplittableRandom(1).doubles(length).toArray();
        y = new double[length];
    }

    @Override
    int size() {
        return size;
    }

    @Override
    @Benchmark
    public double serial() {
        range(0, x.length);
        return ends();
    }

    @Override
    @Benchmark
    public double jompe() {
        for (@ParallelFor int i = 0; i < x.length; i++) {
            y[i] += A * x[i];
        }
        return ends();
    }

    @Override
    @Benchmark
    public double streams() {
        IntStream.range(0, x.length).parallel().forEach(i -> y[i] += A * x[i]);
        return ends();
    }

    @Override
    @Benchmark
    public double forkJoin() {
        RangeTask.sum(x.length, 1, 4096, this::range);
        return ends();
    }

    private double range(int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] += A * x[i];
        }
        return 0;
    }

    private double ends() {
        return y[0] + y[y.length - 1];
    }
}
