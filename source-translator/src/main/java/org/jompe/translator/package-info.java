/** Rewrites the directives of a Java source file into calls on the runtime. Start at {@link Translator}. */
@NullMarked
package org.jompe.translator;

import org.jspecify.annotations.NullMarked;
