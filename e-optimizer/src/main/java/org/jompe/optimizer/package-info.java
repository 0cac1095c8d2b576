/**
 * The e-optimizer: given an {@link org.jompe.optimizer.Objective} and a {@link org.jompe.optimizer.KnobSpace}, a {@link
 * org.jompe.optimizer.Tuner} chooses the configuration of each execution of a region, and learns from what it cost.
 *
 * <p>It has two layers. A {@code Search} deals only in configurations and samples, and trusts each sample. The tuner
 * earns that trust in a live JVM: it warms the code up, sums batches of executions into samples, lets the best
 * configurations play off, and watches the winner.
 *
 * <p>The package is pure: it has no clock, thread or file, and the same seed and measurements give the same choices.
 */
@NullMarked
package org.jompe.optimizer;

import org.jspecify.annotations.NullMarked;
