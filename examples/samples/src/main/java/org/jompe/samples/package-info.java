/** Numbered samples, to be read in order. Each stands alone, teaches one thing and checks its own result. */
@NullMarked
package org.jompe.samples;

import org.jspecify.annotations.NullMarked;
