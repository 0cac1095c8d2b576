/** The rules that a well-formed directive can still break. One check is one class. */
@NullMarked
package org.jompe.translator.check;

import org.jspecify.annotations.NullMarked;
