/** Finds directives in both spellings, and parses them into one model. */
@NullMarked
package org.jompe.translator.directive;

import org.jspecify.annotations.NullMarked;
