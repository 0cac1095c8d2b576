/** From decoded frames to what is shown: subsampling, filters and colour conversion, each a parallel loop. */
@NullMarked
package org.jompe.tmndec.display;

import org.jspecify.annotations.NullMarked;
