/** OpenMP's control variables, and the {@code OMP_} variables that give them their first values. Not an API for people. */
@NullMarked
package org.jompe.env;

import org.jspecify.annotations.NullMarked;
