package org.jompe.samples;

import java.util.Arrays;
import java.util.Random;
import org.jompe.Omp;
import org.jompe.annotations.Task;

/**
 * A task is work that any thread may do later, and {@code taskwait} waits for those that the current one has made.
 * Tasks suit recursion, and need no {@code parallel} around them. Stop making them where the work gets small.
 */
public final class Sample10Tasks {
    static long fibonacci(int n) {
        if (n < 2) {
            return n;
        }
        // The initialiser is the task. Reading a before the taskwait is an error.
        @Task(when = "n > 20")
        long a = fibonacci(n - 1);
        long b = fibonacci(n - 2);
        Omp.taskwait();
        return a + b;
    }

    static int maximum(int[] values, int from, int to) {
        if (to - from <= 10_000) {
            return Arrays.stream(values, from, to).max().orElseThrow();
        }
        int middle = (from + to) >>> 1;
        int left;
        // A task gets copies of the locals that it uses, so the one for its result must be shared.
        // #omp task shared(left)
        left = maximum(values, from, middle);
        int right = maximum(values, middle, to);
        // #omp taskwait
        return Math.max(left, right);
    }

    public static void main(String[] args) {
        int[] values = new Random(1).ints(1_000_000, 0, 1000).toArray();
        values[123_456] = 1000;

        long fibonacci = fibonacci(27);
        int maximum = maximum(values, 0, values.length);

        System.out.println("fibonacci(27) = " + fibonacci + ", maximum = " + maximum);
        if (fibonacci != 196_418 || maximum != 1000) {
            throw new AssertionError("a task's result was lost");
        }
    }
}
