package org.jompe.platform.knob;

import java.io.IOException;
import java.util.List;
import org.jompe.platform.host.Host;

/** The kernel's side of a {@link SystemKnob}, which calls it from one thread at a time and decides when to restore. */
interface Control {
    /** Reads what a machine offers, and its present state. It writes nothing. */
    interface Discovery {
        Control discover(Host host) throws IOException;
    }

    Knob.Kind kind();

    /** Returns the levels' values, rising. The last is the default. */
    List<Double> values();

    default String label(int level) {
        return kind().format(values().get(level));
    }

    /** Returns the time from the end of {@link #apply} until the change takes effect. */
    double latencySeconds();

    /** Returns every file that {@link #apply} may write, in the order in which to restore them. */
    List<Attribute> attributes();

    /** Writes a level. After a failure some of it may have been written. */
    void apply(int level) throws IOException;
}
