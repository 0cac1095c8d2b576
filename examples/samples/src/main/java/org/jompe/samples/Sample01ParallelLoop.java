package org.jompe.samples;

import java.util.Arrays;
import org.jompe.Omp;
import org.jompe.annotations.ParallelFor;

/**
 * A loop whose iterations are independent becomes parallel with one directive, spelt as an annotation or as a comment.
 * The calling thread takes part, and goes on when every iteration is done.
 */
public final class Sample01ParallelLoop {
    public static void main(String[] args) {
        // This file is plain Java: javac alone would compile it, and it would run serially. This call throws instead.
        Omp.requireTranslated();

        long[] squares = new long[1_000_000];
        for (@ParallelFor int i = 0; i < squares.length; i++) {
            squares[i] = (long) i * i;
        }

        double[] roots = new double[squares.length];
        // #omp parallel for
        for (int i = 0; i < roots.length; i++) {
            roots[i] = Math.sqrt((double) squares[i]);
        }

        System.out.printf("%d roots on up to %d threads%n", roots.length, Omp.getMaxThreads());
        System.out.println("the first are " + Arrays.toString(Arrays.copyOf(roots, 5)));
        for (int i = 0; i < roots.length; i++) {
            if (roots[i] != i) {
                throw new AssertionError("root " + i + " is " + roots[i]);
            }
        }
    }
}
