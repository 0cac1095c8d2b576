/** Reads and writes the tools' files, with faults that name the file and the cause. */
@NullMarked
package org.jompe.analysis.file;

import org.jspecify.annotations.NullMarked;
