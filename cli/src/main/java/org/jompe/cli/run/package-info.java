/** Compiles a {@link Program} from its sources, and starts it in a JVM of its own. */
@NullMarked
package org.jompe.cli.run;

import org.jspecify.annotations.NullMarked;
