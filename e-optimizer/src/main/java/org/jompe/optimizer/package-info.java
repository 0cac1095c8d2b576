/**
 * The e-optimizer: given an {@link org.jompe.optimizer.Objective}, it chooses the configuration of each execution of a
 * region and learns from the samples that come back. It is pure: it has no clock, thread or file.
 */
@NullMarked
package org.jompe.optimizer;

import org.jspecify.annotations.NullMarked;
