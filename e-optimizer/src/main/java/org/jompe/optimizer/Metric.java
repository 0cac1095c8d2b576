package org.jompe.optimizer;

/** What an objective can weigh or bound, per execution of a region. The names are the language's. */
public enum Metric {
    /** Time, in seconds. */
    T,
    /** Power, in watts. */
    P,
    /** Energy, in joules. */
    E,
    /** Loss of quality; 0 is best. */
    Q
}
