package org.jompe.samples;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * In a loop with the {@code ordered} clause, the {@code ordered} block runs in the order of the iterations, while the
 * rest of the body overlaps. Use it to compute in parallel and write out in sequence.
 */
public final class Sample09Ordered {
    public static void main(String[] args) {
        List<Integer> exponents = new ArrayList<>();

        // #omp parallel for ordered schedule(dynamic)
        for (int p = 2; p < 128; p++) {
            BigInteger candidate = BigInteger.TWO.pow(p).subtract(BigInteger.ONE);
            if (candidate.isProbablePrime(40)) {
                // #omp ordered
                {
                    System.out.println("2^" + p + " - 1 = " + candidate + " is prime");
                    exponents.add(p);
                }
            }
        }

        if (!exponents.equals(List.of(2, 3, 5, 7, 13, 17, 19, 31, 61, 89, 107, 127))) {
            throw new AssertionError("out of order: " + exponents);
        }
    }
}
