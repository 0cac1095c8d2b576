package org.jompe.platform;

/** A part of the machine whose energy a meter can tell apart. */
public enum Domain {
    /** The processor sockets. */
    PACKAGE(true),
    /** Main memory, which no package includes. */
    DRAM(true),
    /** The cores, inside {@link #PACKAGE}. */
    CORE(false),
    /** Integrated graphics, inside {@link #PACKAGE}. */
    UNCORE(false),
    /** The whole board, which overlaps all the others. */
    PLATFORM(false);

    private final boolean inTotal;

    Domain(boolean inTotal) {
        this.inTotal = inTotal;
    }

    /** Returns whether {@link Meter#joules()} includes this domain. Those that it includes do not overlap. */
    public boolean inTotal() {
        return inTotal;
    }
}
