package org.jompe.platform.cpu;

/** The two kinds of core in a hybrid processor. Where all cores are alike, they are performance cores. */
public enum CoreType {
    /** The fast ones. */
    PERFORMANCE,
    /** The frugal ones. */
    EFFICIENCY
}
