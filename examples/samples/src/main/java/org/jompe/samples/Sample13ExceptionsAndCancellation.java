package org.jompe.samples;

import java.io.IOException;
import org.jompe.annotations.ParallelFor;

/**
 * There are two ways to stop early. An exception cancels the rest of the construct and reaches the caller as the same
 * object, checked or not. {@code cancel} does so without a failure, and replaces the {@code break} that a parallel loop
 * cannot have. Either way, iterations that have already begun may finish.
 */
public final class Sample13ExceptionsAndCancellation {
    static void read(int block) throws IOException {
        if (block == 700) {
            throw new IOException("block 700 is unreadable");
        }
    }

    /** Returns any proper divisor of n, or 0 for a prime. */
    static long divisor(long n) {
        long found = 0;
        // #omp parallel for
        for (long candidate = 2; candidate < n; candidate++) {
            if (n % candidate == 0) {
                // #omp atomic write
                found = candidate;
                // #omp cancel for
            }
            // #omp cancellation point for
        }
        return found;
    }

    public static void main(String[] args) {
        try {
            for (@ParallelFor int block = 0; block < 1000; block++) {
                read(block);
            }
            throw new AssertionError("the exception was lost");
        } catch (IOException e) {
            System.out.println("caught: " + e.getMessage());
        }

        // Only a few of the four billion candidates are tried.
        long n = (1L << 32) + 1;
        long divisor = divisor(n);
        System.out.println(n + " is divisible by " + divisor);
        if (divisor != 641 && divisor != 6_700_417) {
            throw new AssertionError("that is neither of its factors");
        }
    }
}
