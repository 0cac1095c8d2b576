/** The processors: what they are, how they are laid out, and which of them a thread runs on. Not for applications. */
@NullMarked
package org.jompe.platform.host;

import org.jspecify.annotations.NullMarked;
