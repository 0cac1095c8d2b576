package org.jompe;

import org.jompe.team.OmpEnvironment;
import org.jompe.team.ThreadContext;

/** OpenMP's host routines. In untranslated code they describe a team of one. */
public final class Omp {
    private static final double NANOS_PER_SECOND = 1e9;

    private Omp() {}

    /** Returns the calling thread's number in its team, from 0. */
    public static int getThreadNum() {
        return ThreadContext.current().threadNumber();
    }

    /** Returns the size of the calling thread's team, which is 1 outside any parallel construct. */
    public static int getNumThreads() {
        return ThreadContext.current().teamSize();
    }

    /** Returns the size of the largest team that a construct without {@code num_threads} could get here. */
    public static int getMaxThreads() {
        return ThreadContext.current().maxThreads();
    }

    /**
     * Sets the team size for the constructs that the calling thread meets from now on.
     *
     * @throws IllegalArgumentException if {@code threads} is not between 1 and 4096
     */
    public static void setNumThreads(int threads) {
        ThreadContext.current().setMaxThreads(threads);
    }

    /** Returns how many processors this process may use. */
    public static int getNumProcs() {
        return OmpEnvironment.PROCESSORS;
    }

    /** Returns whether the calling thread is within a team of more than one thread. */
    public static boolean inParallel() {
        return ThreadContext.current().activeLevel() > 0;
    }

    /** Returns how many parallel constructs enclose the call. */
    public static int getLevel() {
        return ThreadContext.current().level();
    }

    /** Returns the seconds since a fixed moment, on a clock that never goes back. */
    public static double getWtime() {
        return System.nanoTime() / NANOS_PER_SECOND;
    }
}
