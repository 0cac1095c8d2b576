/**
 * Writes the translated text. It copies the source's tokens, renames variables and wraps constructs, and puts what it
 * generates on lines that are already there, so that line N stays line N.
 */
@NullMarked
package org.jompe.translator.lower;

import org.jspecify.annotations.NullMarked;
