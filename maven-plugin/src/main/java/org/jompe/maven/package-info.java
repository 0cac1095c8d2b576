/** The Maven goals {@code translate} and {@code testTranslate}. */
@NullMarked
package org.jompe.maven;

import org.jspecify.annotations.NullMarked;
