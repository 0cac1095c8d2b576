package org.jompe.samples;

import java.util.Arrays;
import org.jompe.Omp;
import org.jompe.annotations.ParallelFor;

/**
 * A schedule deals iterations to threads; each digit printed is the thread that ran one. Leave the clause out unless
 * you need a fixed assignment: the default balances uneven iterations by work stealing, with no chunk size to tune.
 */
public final class Sample03Schedules {
    private static final char[] owners = new char[24];

    /** Later iterations take longer, so equal blocks leave the first threads idle. */
    static void work(int i) throws InterruptedException {
        Thread.sleep(i / 4);
        owners[i] = Character.forDigit(Omp.getThreadNum(), 10);
    }

    static void show(String schedule, String expected) {
        String seen = new String(owners);
        System.out.printf("%-10s %s%n", schedule, seen);
        if (!seen.matches(expected)) {
            throw new AssertionError("expected " + expected);
        }
        Arrays.fill(owners, '.');
    }

    public static void main(String[] args) throws InterruptedException {
        Omp.requireTranslated();

        for (@ParallelFor(numThreads = "3", schedule = "static") int i = 0; i < owners.length; i++) work(i);
        show("static", "0{8}1{8}2{8}");

        for (@ParallelFor(numThreads = "3", schedule = "static, 2") int i = 0; i < owners.length; i++) work(i);
        show("static, 2", "(001122)+");

        // The rest differ from run to run. Here, whichever thread is free takes the next chunk of two.
        for (@ParallelFor(numThreads = "3", schedule = "dynamic, 2") int i = 0; i < owners.length; i++) work(i);
        show("dynamic, 2", "(00|11|22)+");

        // Chunks start large and shrink.
        for (@ParallelFor(numThreads = "3", schedule = "guided") int i = 0; i < owners.length; i++) work(i);
        show("guided", "[012]+");

        for (@ParallelFor(numThreads = "3") int i = 0; i < owners.length; i++) work(i);
        show("default", "[012]+");
    }
}
