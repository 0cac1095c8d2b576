package org.jompe.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jompe.Omp;
import org.jompe.annotations.ParallelFor;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One loop, written once for each contender. Each version returns a figure that depends on all of its work. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 250, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Kernel {
    private static final int POLLUTION_SIZE = 300;
    private static final int POLLUTION_ROUNDS = 1000;

    /** Returns one of each kernel, not yet set up. */
    static List<Kernel> all() {
        return List.of(new Axpy(), new Dot(), new Triangular(), new Mandelbrot());
    }

    /** Makes the input for a size. */
    abstract void prepare(int size);

    abstract int size();

    public abstract double serial();

    public abstract double jompe();

    public abstract double streams();

    public abstract double forkJoin();

    /** Runs every kernel first. A real program has many loops, so no library gets to inline the only one it has met. */
    @Setup
    public void setUp() {
        requireTranslation();
        for (Kernel other : all()) {
            other.prepare(POLLUTION_SIZE);
            for (int round = 0; round < POLLUTION_ROUNDS; round++) {
                other.jompe();
                other.streams();
                other.forkJoin();
            }
        }
        prepare(size());
    }

    private static void requireTranslation() {
        for (@ParallelFor int i = 0; i < 1; i++) {
            if (Omp.getLevel() == 0) {
                throw new IllegalStateException("the benchmarks were built without the translator");
            }
        }
    }
}
