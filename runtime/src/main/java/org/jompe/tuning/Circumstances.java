package org.jompe.tuning;

import org.jspecify.annotations.Nullable;

/**
 * What an entry finds, apart from its params, that decides which knobs there are and how they are judged.
 *
 * @param qualityLimit the largest Q allowed
 * @param threads the largest team, or 0 if the region has no team that can be resized
 * @param frequency the knob, if this execution may turn it
 * @param fixedMhz the value of the {@code frequency} clause, or 0
 * @param counted whether its joules will come from the counter
 */
record Circumstances(
        long qualityLimit, int threads, @Nullable Frequency frequency, double fixedMhz, boolean counted) {
    /** Compares all but the Q limit, without allocating. */
    boolean are(int threads, @Nullable Frequency frequency, double fixedMhz, boolean counted) {
        return this.threads == threads
                && this.frequency == frequency
                && this.fixedMhz == fixedMhz
                && this.counted == counted;
    }
}
