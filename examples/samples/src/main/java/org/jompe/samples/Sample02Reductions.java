package org.jompe.samples;

import java.util.Arrays;
import org.jompe.annotations.ParallelFor;

/**
 * A reduction gives each thread its own copy of a variable or a whole array, and combines the copies at the end. Delete
 * the one on {@code sum}, and the translator refuses the race.
 *
 * <p>Floating-point addition is not associative, so a parallel sum usually depends on the team. Without a
 * {@code schedule} clause, Jompe's has the same bits for every team size and every run.
 */
public final class Sample02Reductions {
    private static final int TERMS = 1_000_000;

    static double harmonic(int threads) {
        double sum = 0;
        for (@ParallelFor(reduction = "+:sum", numThreads = "threads") int i = 1; i <= TERMS; i++) {
            sum += 1.0 / i;
        }
        return sum;
    }

    public static void main(String[] args) {
        int[] histogram = new int[11];
        int most = 0;
        // #omp parallel for reduction(+:histogram) reduction(max:most)
        for (int i = 0; i < 1024; i++) {
            int bits = Integer.bitCount(i);
            histogram[bits]++;
            most = Math.max(most, bits);
        }
        System.out.println("numbers below 1024, by bits set: " + Arrays.toString(histogram));
        if (most != 10 || !Arrays.equals(histogram, new int[] {1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1})) {
            throw new AssertionError("these are not the binomial coefficients");
        }

        double alone = harmonic(1);
        for (int threads : new int[] {2, 3, 16}) {
            double sum = harmonic(threads);
            System.out.printf("harmonic sum on %2d threads: %s%n", threads, sum);
            if (sum != alone) {
                throw new AssertionError("one thread gives " + alone);
            }
        }
    }
}
