/** The kinds of core, the time that they spend, and this process's share of it. */
@NullMarked
package org.jompe.platform.cpu;

import org.jspecify.annotations.NullMarked;
