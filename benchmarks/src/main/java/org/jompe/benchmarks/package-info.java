/** JMH comparisons of translated loops with a serial loop, parallel streams and {@code ForkJoinPool}. */
@NullMarked
package org.jompe.benchmarks;

import org.jspecify.annotations.NullMarked;
