package org.jompe.optimizer;

import org.jspecify.annotations.Nullable;

/**
 * How much longer than typical a region's slow executions take. A T bound is a deadline for 99% of executions, so a
 * configuration meets it only with this much to spare. It allocates nothing.
 *
 * <p>One batch is too short to tell a heavy picture that will come back from a pause that will not. So the slowest
 * execution of each short run is pooled, across configurations, and a height counts only if it recurs, and only until it
 * is overdue, as when a competing process has left.
 */
final class Headroom {
    private static final int RUN_EXECUTIONS = 8;
    private static final int RUNS_KEPT = 128;
    private static final int LATELY_RUNS = 2;

    /** How far back {@link #forgetAllButLately} looks. */
    static final int LATELY_EXECUTIONS = LATELY_RUNS * RUN_EXECUTIONS;

    /** The share of executions that may be slower still. The rest of the 1% is for surprises and second looks. */
    private static final double OVERRUNS = 0.005;

    private static final int LEAST_RECURRENCES = 3;

    /** Far below the deadline, a hiccup of fixed length would pass for a large factor. */
    private static final double NEAR_DEADLINE = 0.2;

    /** A height is overdue after this many of its usual intervals, if nothing has come within this factor of it. */
    private static final double OVERDUE_INTERVALS = 3;

    private static final double NEARLY_AS_HIGH = 1.15;

    /** A factor beyond this is a wait for the processor rather than heavy work, and is overdue after a few runs. */
    private static final double STALL = 8;

    private static final double STALL_RUNS = 3;

    /** What was seen while a configuration was this much slower, as a logarithm, came with that load. */
    private static final double HEAVIER_LOAD = 0.25;

    /** A mean that jumps by this much, as a logarithm, has taken in what was held back. */
    private static final double BELIEVED_RISE = 0.1;

    /** An earlier run's factor holds until this many runs have been seen. */
    private static final int RUNS_TO_RELEARN = 40;

    private final double[] peaks = new double[RUNS_KEPT];
    /** The times of the configuration that each peak came from, and their mean then. */
    private final Series[] sources = new Series[RUNS_KEPT];

    private final double[] meansThen = new double[RUNS_KEPT];
    private final double[] scratch = new double[RUNS_KEPT];

    /** The times whose latest samples are held back, if any are. */
    private @Nullable Series surprised;

    private double meanBeforeSurprise;
    private long runsBeforeSurprise;
    private long runs;
    private int executions;
    private double peak;
    private double assumed = 1;
    private double factor = 1;

    double factor() {
        return Math.max(factor, runs < RUNS_TO_RELEARN ? assumed : 1);
    }

    void assume(double earlierFactor) {
        assumed = earlierFactor;
    }

    /** Takes a batch that has been entered in {@code times}, or else is held back as a surprise. */
    void learn(Batch batch, Series times, boolean isHeldBack, double deadline) {
        boolean hasForgotten = discountSurprisesOf(times, isHeldBack);
        double typicalSeconds = Math.exp(times.mean());
        long runsBefore = runs;
        for (int i = 0; i < kept(); i++) {
            if (peaks[i] > 1 && meansThen[i] > sources[i].mean() + HEAVIER_LOAD) {
                peaks[i] = 1;
                hasForgotten = true;
            }
        }
        for (int i = 0; i < batch.kept(); i++) {
            double seconds = batch.secondsOf(i);
            peak = Math.max(peak, seconds < NEAR_DEADLINE * deadline ? 1 : seconds / typicalSeconds);
            // Misses that keep coming must not wait long to count as recurring.
            if (++executions >= (peak * typicalSeconds > deadline ? RUN_EXECUTIONS / 2 : RUN_EXECUTIONS)) {
                int slot = (int) (runs++ % RUNS_KEPT);
                peaks[slot] = peak;
                sources[slot] = times;
                meansThen[slot] = times.mean();
                executions = 0;
                peak = 1;
            }
        }
        if (runs > runsBefore || hasForgotten) {
            do {
                factor = recurringHeight();
            } while (forgetIfOverdue(factor));
        }
    }

    /** Once slow samples are believed, they are in the typical time, and must not count a second time as peaks. */
    private boolean discountSurprisesOf(Series times, boolean isHeldBack) {
        boolean hasRisen = surprised == times && times.mean() > meanBeforeSurprise + BELIEVED_RISE;
        if (hasRisen) {
            double rise = Math.exp(times.mean() - meanBeforeSurprise);
            for (int age = 0; age < Math.min(kept(), runs - runsBeforeSurprise); age++) {
                peaks[slot(age)] = Math.max(1, peaks[slot(age)] / rise);
            }
            peak = Math.max(1, peak / rise);
        }
        if (!isHeldBack) {
            surprised = null;
        } else if (surprised != times) {
            surprised = times;
            meanBeforeSurprise = times.mean();
            runsBeforeSurprise = runs;
        }
        return hasRisen;
    }

    /** Forgets all since a configuration was last as fast as it is again now, because the load of that time has gone. */
    void forgetSince(Series times) {
        for (int age = 0; age < kept(); age++) {
            int slot = slot(age);
            if (sources[slot] == times && meansThen[slot] <= times.mean() + HEAVIER_LOAD) {
                break;
            }
            peaks[slot] = 1;
        }
        factor = recurringHeight();
    }

    /** Forgets the heights that have not been reached lately, because a load has gone that may have caused them. */
    void forgetAllButLately() {
        double lately = Math.max(1, peak);
        for (int age = 0; age < kept(); age++) {
            if (age < LATELY_RUNS) {
                lately = Math.max(lately, peaks[slot(age)]);
            } else if (peaks[slot(age)] > NEARLY_AS_HIGH * lately) {
                peaks[slot(age)] = 1;
            }
        }
        factor = recurringHeight();
    }

    private int kept() {
        return (int) Math.min(runs, RUNS_KEPT);
    }

    private double recurringHeight() {
        int rank = Math.max(LEAST_RECURRENCES, (int) (OVERRUNS * RUN_EXECUTIONS * kept()));
        return rank > kept() ? 1 : Math.max(1, Statistics.ranked(peaks, kept(), kept() - rank, scratch));
    }

    private boolean forgetIfOverdue(double height) {
        int newest = -1;
        int oldest = -1;
        int recurrences = 0;
        for (int age = 0; age < kept(); age++) {
            if (peaks[slot(age)] * NEARLY_AS_HIGH > height) {
                newest = newest < 0 ? age : newest;
                oldest = age;
                recurrences++;
            }
        }
        double patience = OVERDUE_INTERVALS * (oldest - newest) / Math.max(1, recurrences - 1);
        if (recurrences < 2 || newest <= (height > STALL ? Math.min(patience, STALL_RUNS) : patience)) {
            return false;
        }
        for (int age = newest; age <= oldest; age++) {
            peaks[slot(age)] = peaks[slot(age)] * NEARLY_AS_HIGH > height ? 1 : peaks[slot(age)];
        }
        return true;
    }

    private int slot(int age) {
        return (int) ((runs - 1 - age) % RUNS_KEPT);
    }
}
