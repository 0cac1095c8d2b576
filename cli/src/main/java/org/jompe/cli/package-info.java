/** The {@code jompe} command: its arguments and what it prints. Start at {@link Jompe}. */
@NullMarked
package org.jompe.cli;

import org.jspecify.annotations.NullMarked;
