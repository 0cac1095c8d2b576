/** What the threads of a {@code parallel} region share: barriers, and the state of each worksharing construct. */
@NullMarked
package org.jompe.share;

import org.jspecify.annotations.NullMarked;
