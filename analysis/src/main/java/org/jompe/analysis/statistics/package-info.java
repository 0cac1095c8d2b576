/** What the tools need of statistics beyond one call to a library. */
@NullMarked
package org.jompe.analysis.statistics;

import org.jspecify.annotations.NullMarked;
