package org.jompe.optimizer;

/**
 * When the next {@link Retry} is due: soon after a step down or a sign of relief, and otherwise so seldom that its misses
 * do not count. Waits are in executions.
 */
final class RetrySchedule {
    /** A time that falls by this much, as a logarithm, shows that a load may have gone. */
    static final double RELIEF = 0.3;

    private static final double FIRST_WAIT = 500;
    private static final double WAIT_AFTER_STEP_DOWN = 30;
    private static final double SHORTEST_WAIT = 8;

    /** The wait doubles up to this, and grows more slowly from there. */
    private static final double LONG_WAIT = 100;

    private static final double SLOW_GROWTH = 1.4;
    private static final double RELIEF_GROWTH = 3;

    /** Executions shorter than this count as fewer. */
    private static final double LEAST_EXECUTION_SECONDS = 0.01;

    /** A retry may take this many deadlines, or else one for so many executions that were waited. */
    private static final double USUAL_OVERRUN = 3;

    private static final double WAIT_PER_OVERRUN = 100;

    /** A load that has just gone may have slowed an execution this many times. */
    private static final double OVERRUN_AFTER_RELIEF = 10;

    private double wait = FIRST_WAIT;
    private double waited;
    private boolean wasHurried;

    /** Since the machine's other work fell, or NaN if that has been acted on. */
    private double sinceRelief = Double.NaN;

    /** Grows with each relief, since that work may come and go for ever. */
    private double waitForRelief = SHORTEST_WAIT;

    void pass(Batch window, Trial choice) {
        if (choice.hasSpedUpBy(RELIEF)) {
            comeSoon();
        }
        double executions = Math.min((double) window.weight(), window.elapsedSeconds() / LEAST_EXECUTION_SECONDS);
        waited += executions;
        sinceRelief += executions;
    }

    void noteRelief() {
        sinceRelief = Double.isNaN(sinceRelief) ? 0 : sinceRelief;
    }

    boolean isDue() {
        return waited >= wait || isRelieved();
    }

    /** Returns whether a retry is due because the machine's other work has fallen. */
    boolean isRelieved() {
        return sinceRelief >= Headroom.LATELY_EXECUTIONS && waited >= waitForRelief;
    }

    /** Returns how many deadlines the retry that is due may be expected to take. */
    double mostOverrun() {
        return Math.max(isRelieved() ? OVERRUN_AFTER_RELIEF : USUAL_OVERRUN, waited / WAIT_PER_OVERRUN);
    }

    void postpone() {
        if (isRelieved()) {
            sinceRelief = Double.NaN;
            waitForRelief *= RELIEF_GROWTH;
        } else {
            wait *= wait < LONG_WAIT ? 2 : SLOW_GROWTH;
        }
        waited = 0;
        wasHurried &= wait < FIRST_WAIT;
    }

    /** A step down soon after another keeps the longer wait, or a region near its deadline would go up and down. */
    void hurry() {
        wait = wasHurried ? Math.max(wait, WAIT_AFTER_STEP_DOWN) : WAIT_AFTER_STEP_DOWN;
        waited = 0;
        waitForRelief = wasHurried ? waitForRelief : SHORTEST_WAIT;
        wasHurried = true;
    }

    void comeSoon() {
        waited = Math.max(waited, wait - SHORTEST_WAIT);
    }
}
