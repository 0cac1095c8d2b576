/** An H.263 decoder and player whose parallelism and energy objective are all in directives. */
@NullMarked
package org.jompe.tmndec;

import org.jspecify.annotations.NullMarked;
