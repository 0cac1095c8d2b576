package org.jompe.tuning;

import org.jompe.platform.Knob;

/** The frequency knob as executions turn it. Only the owner of the {@link Custody} may set and restore it. */
final class Frequency {
    /** The level that leaves the machine to its governor, and so costs no writes. */
    static final int UNTOUCHED = -1;

    private final Knob knob;
    private volatile boolean works = true;
    private volatile double relative = 1;

    Frequency(Knob knob) {
        this.knob = knob;
    }

    boolean works() {
        return works;
    }

    /** Returns how many positions a search has, from the default down. */
    int positions() {
        return knob.defaultLevel() + 1;
    }

    int levelAt(int position) {
        return position == 0 ? UNTOUCHED : knob.defaultLevel() - position;
    }

    int nearestLevel(double mhz) {
        return knob.nearestLevel(mhz);
    }

    double mhz(int level) {
        return knob.value(level == UNTOUCHED ? knob.defaultLevel() : level);
    }

    void set(int level) {
        works = knob.set(level);
        relative = works ? mhz(level) / mhz(UNTOUCHED) : 1;
    }

    void restore() {
        relative = 1;
        knob.restore();
    }

    /** Returns the frequency in force, as a fraction of the default one. Any thread may call this. */
    double relative() {
        return relative;
    }

    /** Returns the mean of {@link #relative} over an execution that set it on entry, and had to wait for the change. */
    double meanRelative(double seconds) {
        double waiting = Math.min(1, knob.transitionSeconds() / Math.max(seconds, Double.MIN_NORMAL));
        return waiting + (1 - waiting) * relative;
    }
}
