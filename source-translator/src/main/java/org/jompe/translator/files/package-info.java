/**
 * Translates files and folders, for the command line and the build plugins. A {@link SourceSet} finds and translates
 * the sources, and an {@link OutputFolder} stores the result.
 */
@NullMarked
package org.jompe.translator.files;

import org.jspecify.annotations.NullMarked;
