package org.jompe.platform.meter;

import java.util.Locale;

/**
 * Where joules come from. Every energy figure is shown with its source.
 *
 * @param kind how far the figure can be trusted
 * @param detail the counter, model or simulated machine
 */
public record Source(Kind kind, String detail) {
    /** The three ways to come by joules. */
    public enum Kind {
        /** Read from hardware. */
        MEASURED,
        /** Worked out from CPU time. */
        ESTIMATED,
        /** Of a machine that is only a model. */
        SIMULATED
    }

    /** Returns the label for reports, such as {@code measured (powercap RAPL: package, whole machine)}. */
    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " (" + detail + ")";
    }
}
