/**
 * How the iterations of a loop reach the seats of a team. Not an API for people.
 *
 * <p>Iterations are numbered from 0 and dealt out in units: one iteration, one chunk of a {@code schedule} clause, or
 * one block of a reproducible sum. Each seat starts with a range of units of its own, takes from its front, and when it
 * runs dry steals the back half of another's.
 */
@NullMarked
package org.jompe.loop;

import org.jspecify.annotations.NullMarked;
