package org.jompe.samples;

import java.util.Arrays;
import org.jompe.Omp;
import org.jompe.annotations.For;

/**
 * {@code parallel} runs its block on every thread of a team. Within it, even in a method that it calls, {@code for}
 * divides a loop among them and {@code single} picks one. Both end in a barrier unless they say {@code nowait}.
 */
public final class Sample06Team {
    private static final int CELLS = 9;

    /** Lets heat flow along a rod whose ends keep their temperatures. */
    static void relax(double[] from, double[] to) {
        for (@For(nowait = true) int i = 1; i < CELLS - 1; i++) {
            to[i] = (from[i - 1] + from[i + 1]) / 2;
        }
    }

    public static void main(String[] args) {
        double[] rod = new double[CELLS];
        double[] next = new double[CELLS];

        // #omp parallel
        {
            // #omp single
            {
                System.out.println("a team of " + Omp.getNumThreads() + " heats one end of a rod");
                rod[0] = 80;
                next[0] = 80;
            }
            for (int step = 0; step < 100; step++) {
                relax(rod, next);
                // No thread may read its neighbours' cells until they are written.
                // #omp barrier
                relax(next, rod);
                Omp.barrier(); // The same, spelt as a call.
            }
        }

        long[] degrees = Arrays.stream(rod).mapToLong(Math::round).toArray();
        System.out.println(Arrays.toString(degrees));
        if (!Arrays.equals(degrees, new long[] {80, 70, 60, 50, 40, 30, 20, 10, 0})) {
            throw new AssertionError("the temperature should fall evenly");
        }
    }
}
