package org.jompe.analysis.profile;

/**
 * What something used.
 *
 * @param memoryJoules those of the joules that went to main memory, or 0 if the meter cannot tell
 */
public record Cost(double cpuSeconds, double joules, double memoryJoules) {
    /** Nothing at all. */
    public static final Cost NONE = new Cost(0, 0, 0);

    /** Returns the sum of both. */
    public Cost plus(Cost other) {
        return new Cost(cpuSeconds + other.cpuSeconds, joules + other.joules, memoryJoules + other.memoryJoules);
    }

    /** Returns a multiple of it. */
    public Cost times(double factor) {
        return new Cost(cpuSeconds * factor, joules * factor, memoryJoules * factor);
    }

    /** Returns the joules that did not go to main memory. */
    public double processorJoules() {
        return joules - memoryJoules;
    }

    /** Returns this one's share of the other's joules, or 0 if that has none. */
    public double shareOf(Cost whole) {
        return whole.joules > 0 ? joules / whole.joules : 0;
    }
}
