package org.jompe.optimizer;

/** How long a region has gone without settling, against how long it may. */
final class Effort {
    /** The language allows 600 executions or 1.5 s, whichever lasts longer; the rest is for the round under way. */
    private static final int EXECUTIONS = 450;

    private static final double SECONDS = 1.1;

    /** Under a deadline somebody is watching: these let a player at 30 frames/s settle in about four seconds. */
    private static final int EXECUTIONS_UNDER_DEADLINE = 96;

    private static final double SECONDS_UNDER_DEADLINE = 3.2;

    private long executions;
    private double elapsedSeconds;

    void add(Measurement measurement) {
        executions++;
        elapsedSeconds += measurement.elapsedSeconds();
    }

    void clear() {
        executions = 0;
        elapsedSeconds = 0;
    }

    long executions() {
        return executions;
    }

    /** Returns the share of the allowance that is used up. */
    double spent(Bounds bounds) {
        double spent = spent(EXECUTIONS, SECONDS);
        return bounds.hasDeadline() ? Math.max(spent, spent(EXECUTIONS_UNDER_DEADLINE, SECONDS_UNDER_DEADLINE)) : spent;
    }

    private double spent(double allowedExecutions, double allowedSeconds) {
        return Math.min(executions / allowedExecutions, elapsedSeconds / allowedSeconds);
    }
}
