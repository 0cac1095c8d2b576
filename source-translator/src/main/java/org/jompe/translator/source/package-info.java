/** Java source as the other passes see it: its tree, its tokens, places in it, and the problems found there. */
@NullMarked
package org.jompe.translator.source;

import org.jspecify.annotations.NullMarked;
