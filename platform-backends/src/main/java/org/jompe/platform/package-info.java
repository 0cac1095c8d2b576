/**
 * Meters and knobs: what this machine can say about its energy, and what it lets a program change.
 *
 * <p>Start at {@link org.jompe.platform.Platform}. An unknown quantity is {@code NaN}, never 0.
 */
@NullMarked
package org.jompe.platform;

import org.jspecify.annotations.NullMarked;
