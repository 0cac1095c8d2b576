package org.jompe.benchmarks;

import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;

/** A sum over rows of uneven cost. The peers share their code; each subclass has its own translated loop. */
public abstract class RowKernel extends Kernel {
    private static final int RANGES_PER_THREAD = 16;

    int rows;

    abstract double row(int row);

    @Override
    void prepare(int size) {
        rows = size;
    }

    @Override
    @Benchmark
    public double serial() {
        return range(0, rows);
    }

    @Override
    @Benchmark
    public double streams() {
        return IntStream.range(0, rows).parallel().mapToDouble(this::row).reduce(0, Double::sum);
    }

    @Override
    @Benchmark
    public double forkJoin() {
        return RangeTask.sum(rows, RANGES_PER_THREAD, 1, this::range);
    }

    private double range(int from, int to) {
        double sum = 0;
        for (int row = from; row < to; row++) {
            sum += row(row);
        }
        return sum;
    }
}
