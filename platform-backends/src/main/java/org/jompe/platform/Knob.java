package org.jompe.platform;

/** Something of the machine's that can be set to one of several levels. Any thread may turn it. */
public interface Knob {
    /** Returns the name for reports, such as {@code frequency}. */
    String name();

    /** Returns the unit of {@link #value}, such as {@code MHz}. */
    String unit();

    /** Returns the number of levels. They are numbered from 0, in order of rising value. */
    int levels();

    /** Returns what a level stands for, in {@link #unit()}. */
    double value(int level);

    /** Returns the level of the default configuration. */
    int defaultLevel();

    /** Returns the level whose value is nearest to the given one; of two equally near, the lower. */
    default int nearestLevel(double value) {
        int level = 0;
        while (level + 1 < levels() && value > (value(level) + value(level + 1)) / 2) {
            level++;
        }
        return level;
    }

    /**
     * Turns the knob. Setting the level that it already has writes nothing.
     *
     * @return false if the knob has been dropped for good, after a failure, on close or at exit; it has then been
     *     restored
     */
    boolean set(int level);

    /** Puts back what was there before the first {@link #set}. The knob can be set again afterwards. */
    void restore();

    /** Returns how long a change of level takes to come into effect, as far as is known by now. */
    double transitionSeconds();
}
