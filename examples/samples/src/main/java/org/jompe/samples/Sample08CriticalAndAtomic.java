package org.jompe.samples;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jompe.annotations.Critical;

/**
 * Where a reduction does not fit, {@code atomic} makes one update of a variable or an array element indivisible, and
 * {@code critical} admits one thread at a time to any code. All critical constructs of one name share a lock.
 */
public final class Sample08CriticalAndAtomic {
    @Critical("perfect")
    static void remember(SortedSet<Integer> perfect, int n) {
        perfect.add(n);
    }

    public static void main(String[] args) {
        int limit = 10_000;

        // Different divisors meet at their common multiples.
        int[] divisorSums = new int[limit];
        // #omp parallel for
        for (int divisor = 1; divisor < limit; divisor++) {
            for (int multiple = 2 * divisor; multiple < limit; multiple += divisor) {
                // #omp atomic
                divisorSums[multiple] += divisor;
            }
        }

        SortedSet<Integer> perfect = new TreeSet<>();
        // #omp parallel for
        for (int n = 1; n < limit; n++) {
            if (divisorSums[n] == n) {
                remember(perfect, n);
            }
        }

        System.out.println("perfect numbers below " + limit + ": " + perfect);
        if (!List.copyOf(perfect).equals(List.of(6, 28, 496, 8128))) {
            throw new AssertionError("an update was lost");
        }
    }
}
