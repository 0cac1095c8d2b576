package org.jompe.optimizer;

/**
 * Notices that a few heavy executions take much of a region's time, as when it is called on small and large inputs. A
 * typical execution then says little: one thread may be best for it, and the worst for the program. It allocates nothing.
 */
final class Unevenness {
    /** An execution is heavy if it works this many times as long as the median one, and longer than any spin. */
    private static final double HEAVY_FACTOR = 6;

    private static final double LEAST_HEAVY_SECONDS = 200e-6;

    /** Heavy executions count if they take this share of the time, and recur in this many batches. */
    private static final double HEAVY_SHARE = 0.4;

    private static final int RECURRENCES = 6;

    /**
     * They may be mere outliers, which leave the choice right. So the long search that settles the matter waits for so many
     * of them that it is under a tenth of the run. It does not if they take nearly all of the time, or most of it on a team
     * that has been cut for the sake of the light ones.
     */
    private static final int PATIENCE = 3000;

    private static final double NEARLY_ALL = 0.95;
    private static final double MOST = 0.75;

    /** What has not recurred within this many executions is forgotten. */
    private static final int MEMORY = 8000;

    private int executions;
    private double seconds;
    private int heavyExecutions;
    private double heavySeconds;
    private int heavyBatches;

    void learn(Batch batch) {
        if (heavyBatches >= RECURRENCES || executions > MEMORY) {
            forget();
        }
        double threshold = Math.max(LEAST_HEAVY_SECONDS, HEAVY_FACTOR * batch.medianSeconds());
        int heavyBefore = heavyExecutions;
        for (int i = 0; i < batch.kept(); i++) {
            executions++;
            seconds += batch.secondsOf(i);
            if (batch.busySecondsOf(i) > threshold) {
                heavyExecutions++;
                heavySeconds += batch.busySecondsOf(i);
            }
        }
        heavyBatches += heavyExecutions > heavyBefore ? 1 : 0;
    }

    /** Returns n, where about one execution in n is heavy, or 0 unless a region that has run so often is to act on them. */
    int heavyInterval(long executionsInAll, boolean isTeamCut) {
        if (heavyBatches < RECURRENCES || heavySeconds < HEAVY_SHARE * seconds) {
            return 0;
        }
        int interval = executions / heavyExecutions;
        boolean isUrgent = heavySeconds >= (isTeamCut ? MOST : NEARLY_ALL) * seconds;
        return isUrgent || executionsInAll / interval >= PATIENCE ? interval : 0;
    }

    private void forget() {
        executions = 0;
        seconds = 0;
        heavyExecutions = 0;
        heavySeconds = 0;
        heavyBatches = 0;
    }
}
