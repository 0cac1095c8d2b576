/** From macroblocks to samples: motion compensation and the inverse transform, in parallel over rows. */
@NullMarked
package org.jompe.tmndec.picture;

import org.jspecify.annotations.NullMarked;
