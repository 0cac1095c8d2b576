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

    /** Returns n, where about one execution in n is heavy, or 0 unless those matter. */
    int heavyInterval() {
        return heavyBatches >= RECURRENCES && heavySeconds >= HEAVY_SHARE * seconds ? executions / heavyExecutions : 0;
    }

    private void forget() {
        executions = 0;
        seconds = 0;
        heavyExecutions = 0;
        heavySeconds = 0;
        heavyBatches = 0;
    }
}
