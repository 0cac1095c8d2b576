package org.jompe.samples;

import org.jompe.Omp;

/**
 * {@code threadprivate} gives each thread its own copy of a static field. Unlike a {@code private} variable, the copy
 * is seen by the methods that the thread calls, and outlives the construct. Each starts from the field's initialiser,
 * or with {@code copyin} from the caller's value.
 */
public final class Sample14Threadprivate {
    private static StringBuilder scratch = new StringBuilder();
    private static int radix = 10;
    // #omp threadprivate(scratch, radix)

    static boolean isPalindrome(int n) {
        String digits = Integer.toString(n, radix);
        scratch.setLength(0);
        return digits.contentEquals(scratch.append(digits).reverse());
    }

    public static void main(String[] args) {
        radix = 2;
        int palindromes = 0;
        // #omp parallel for copyin(radix) reduction(+:palindromes)
        for (int n = 1; n < 1 << 16; n++) {
            if (isPalindrome(n)) {
                palindromes++;
            }
        }

        System.out.printf("up to %d threads found %d palindromes of 1 to 16 bits%n", Omp.getMaxThreads(), palindromes);
        if (palindromes != 510) {
            throw new AssertionError("expected 510");
        }
    }
}
