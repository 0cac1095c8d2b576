/** From bytes to macroblocks. This stage is serial within a picture, and needs no other picture. */
@NullMarked
package org.jompe.tmndec.syntax;

import org.jspecify.annotations.NullMarked;
