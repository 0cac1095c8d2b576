package org.jompe.platform.knob;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import org.jompe.platform.cpu.CoreType;
import org.jompe.platform.os.Backend;
import org.jspecify.annotations.Nullable;

/** Something of the machine's that can be set to one of several levels. Any thread may turn it. */
public interface Knob extends Backend {
    /** What a knob turns. */
    enum Kind {
        /** The processors' frequency, in MHz. */
        FREQUENCY("frequency", " MHz"),
        /** The hint by which processors that choose their own frequency weigh speed against energy. */
        ENERGY_PREFERENCE("energy preference", ""),
        /** The packages' long-term power limit, in watts for all together. */
        POWER_CAP("power cap", " W"),
        /** Whether threads run on efficiency cores, on performance cores or on both. */
        CORE_TYPE("core type", ""),
        /** The most utilisation that threads report to the schedutil governor, out of 1024. */
        CLAMP("utilisation clamp", "/1024");

        private final String title;
        private final String unit;

        Kind(String title, String unit) {
            this.title = title;
            this.unit = unit;
        }

        /** Returns the name for people. */
        public String title() {
            return title;
        }

        /** Returns a value with its unit, such as {@code 1200 MHz}. */
        public String format(double value) {
            return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() + unit;
        }
    }

    /** Returns what it turns. */
    Kind kind();

    /** Returns the number of levels. They are numbered from 0, in order of rising value. */
    int levels();

    /** Returns what a level stands for, in the unit of its kind. Where levels are only names, it is the level. */
    double value(int level);

    /** Returns a level for people, such as {@code 1200 MHz} or {@code efficiency}. */
    default String label(int level) {
        return kind().format(value(level));
    }

    /** Returns the frequency to expect at a level as a fraction of the default one, or 1 if that is unknown. */
    default double relativeFrequency(int level) {
        return kind() == Kind.FREQUENCY ? value(level) / value(defaultLevel()) : 1;
    }

    /** Returns the level of the default configuration, which is the last. */
    default int defaultLevel() {
        return levels() - 1;
    }

    /** Returns the level whose value is nearest to the given one; of two equally near, the lower. */
    default int nearestLevel(double value) {
        int level = 0;
        while (level + 1 < levels() && value > (value(level) + value(level + 1)) / 2) {
            level++;
        }
        return level;
    }

    /** Returns the value that keeps work on this kind of core, if this knob chooses between kinds. */
    default OptionalDouble valueFor(CoreType cores) {
        return OptionalDouble.empty();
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

    /** Asks the machine how it is set now. The answer is only good for comparing with another. */
    String state();

    @Override
    default @Nullable String fault() {
        return null;
    }

    /** Its platform calls this. To give a knob up, {@link #restore} it. */
    @Override
    default void close() {}
}
