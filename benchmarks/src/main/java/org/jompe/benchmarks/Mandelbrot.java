package org.jompe.benchmarks;

import org.jompe.annotations.ParallelFor;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Escape counts over a strip of the Mandelbrot set, whose rows vary widely in cost. */
public class Mandelbrot extends RowKernel {
    private static final int MOST_STEPS = 100;
    private static final int ROWS_PER_COLUMN = 32;

    @Param("2000")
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
        int columns = rows / ROWS_PER_COLUMN;
        int steps = 0;
        for (int column = 0; column < columns; column++) {
            steps += escape(2.5 * column / columns - 2, 1.25 * row / rows);
        }
        return steps;
    }

    private static int escape(double real, double imaginary) {
        double x = 0;
        double y = 0;
        int steps = 0;
        for (; steps < MOST_STEPS && x * x + y * y <= 4; steps++) {
            double nextX = x * x - y * y + real;
            y = 2 * x * y + imaginary;
            x = nextX;
        }
        return steps;
    }
}
