package org.jompe.samples;

import java.util.Arrays;

/**
 * Variables declared outside a construct are shared, effectively final or not, and those declared inside are private.
 * Clauses give each thread its own copy of an outer one:
 *
 * <ul>
 *   <li>{@code private} starts unassigned;
 *   <li>{@code firstprivate} starts as the original, and copies an array's elements too;
 *   <li>{@code lastprivate} hands back what the last iteration left.
 * </ul>
 *
 * {@code default(none)} makes it an error to leave one unlisted.
 */
public final class Sample04DataSharing {
    public static void main(String[] args) {
        int[] signal = {1, 2, 90, 4, 5, 6, -70, 8, 9, 10};
        int[] smooth = signal.clone();
        int[] window = new int[3];
        int from;
        int median = 0;

        // #omp parallel for default(none) shared(signal, smooth) private(from) firstprivate(window) lastprivate(median)
        for (int i = 1; i < signal.length - 1; i++) {
            from = i - 1;
            System.arraycopy(signal, from, window, 0, window.length);
            Arrays.sort(window);
            median = window[1];
            smooth[i] = median;
        }

        System.out.println("signal:      " + Arrays.toString(signal));
        System.out.println("medians:     " + Arrays.toString(smooth));
        System.out.println("last median: " + median);
        System.out.println("window:      " + Arrays.toString(window) + ", as only its copies were written");
        if (!Arrays.equals(smooth, new int[] {1, 2, 4, 5, 5, 5, 6, 8, 9, 10})
                || median != 9
                || !Arrays.equals(window, new int[3])) {
            throw new AssertionError("a variable was not shared as its clause says");
        }
    }
}
