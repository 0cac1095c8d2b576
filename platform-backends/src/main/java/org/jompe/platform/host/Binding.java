package org.jompe.platform.host;

/** How a team's threads are laid over the places: OpenMP's {@code proc_bind}. A place is one hardware thread. */
public enum Binding {
    /** Each thread may run on any place. */
    NONE,
    /** All on the primary thread's place. */
    PRIMARY,
    /** On consecutive places from the primary thread's. */
    CLOSE,
    /** As far from each other as the places allow. */
    SPREAD
}
