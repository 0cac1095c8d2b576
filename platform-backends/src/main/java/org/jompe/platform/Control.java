package org.jompe.platform;

import java.io.IOException;
import java.util.List;

/** The kernel's side of a {@link SystemKnob}, which calls it from one thread at a time and decides when to restore. */
interface Control {
    String name();

    String unit();

    /** Returns the levels' values, rising. The last is the default. */
    List<Double> values();

    /** Returns the time from the end of {@link #apply} until the change takes effect. */
    double latencySeconds();

    /** Writes a level. After a failure some of it may have been written. */
    void apply(int level) throws IOException;

    /** Undoes every write that it can, then throws if any is left. Another call tries those again. */
    void restore() throws IOException;

    /** Waits briefly until restored values can be read back, so that the next owner does not save ours as original. */
    void awaitRestored();
}
