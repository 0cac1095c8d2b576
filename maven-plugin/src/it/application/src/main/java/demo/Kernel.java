package demo;

import org.jompe.Omp;
import org.jompe.annotations.ParallelFor;
import org.openjdk.jmh.annotations.Benchmark;

public class Kernel {
    @Benchmark
    public int teamSize() {
        int size = 0;
        for (@ParallelFor(numThreads = "3", reduction = "max:size") int i = 0; i < 9; i++) {
            size = Math.max(size, Omp.getNumThreads());
        }
        return size;
    }
}
