package org.jompe.benchmarks;

import org.jompe.annotations.ParallelFor;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** A triangular nest, whose rows grow steadily longer. */
public class Triangular extends RowKernel {
    @Param({"100", "1000"})
    public int size;

    @Override
    int size() {
        return size;
    }

    @Override
    @Benchmark
    public double jompe() {
        double sum = 0;
        for (@ParallelFor(reduction = "+:sum") int row = 0; row < rows; row++) {
            sum += row(row);
        }
        return sum;
    }

    @Override
    double row(int row) {
        double sum = 0;
        for (int column = 0; column < row; column++) {
            sum += 1.0 / (row + column);
        }
        return sum;
    }
}
