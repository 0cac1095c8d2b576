package org.jompe.analysis.replay;

/**
 * How a search did, as means over the runs. All are fractions.
 *
 * @param excess what all executions cost beyond the optimum, search included
 * @param regret the same for the last execution alone
 * @param brokenRuns the runs whose last execution breaks a bound
 * @param brokenExecutions the executions that break one
 */
record Score(double excess, double regret, double brokenRuns, double brokenExecutions) {}
