package org.jompe.analysis.dvs.profile;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What all the visits to a region took.
 *
 * @param seconds T(R, f), for each setting
 * @param joules for each setting
 * @param busy the share of its time in which a thread ran, at the default setting
 * @param boundness null if the settings have no frequencies
 */
public record Figures(
        List<Double> seconds,
        List<Double> joules,
        double busy,
        @JsonSetter(nulls = Nulls.SET) @Nullable Boundness boundness) {

    /** Checks that there is a time and an energy for each setting. */
    public Figures {
        if (seconds.size() != joules.size()
                || !Stream.concat(seconds.stream(), joules.stream())
                        .allMatch(value -> value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException("seconds and joules must be as many, and none negative");
        }
    }

    /** Returns the time at the default setting: the fitted one, which all runs bear on, if there is a fit. */
    double defaultSeconds() {
        return boundness != null ? boundness.topSeconds() : seconds.get(seconds.size() - 1);
    }
}
