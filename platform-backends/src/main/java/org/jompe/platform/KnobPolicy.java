package org.jompe.platform;

/** What Jompe may change: the setting {@code JOMPE_KNOBS}. */
public enum KnobPolicy {
    /** Only what affects this process, such as the size of a team. */
    PROCESS,
    /** Also what affects the whole machine, such as its frequency. */
    SYSTEM,
    /** Nothing: regions are only measured. */
    NONE
}
