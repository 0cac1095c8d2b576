/** The constructs of a file: which statement each directive governs, and which variable each name in it means. */
@NullMarked
package org.jompe.translator.model;

import org.jspecify.annotations.NullMarked;
