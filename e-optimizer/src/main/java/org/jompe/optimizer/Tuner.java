package org.jompe.optimizer;

import org.jspecify.annotations.Nullable;

/**
 * Tunes one region over one knob space. Run {@link #configuration}, tell {@link #observe} what it cost, and repeat.
 *
 * <p>Its memory is bounded. It is not safe for several threads at once, but executions may overlap or go unobserved.
 */
public final class Tuner {
    private final Tuning tuning;
    private final boolean hasNoChoice;
    private Stage stage;
    private @Nullable Watch latestWatch;

    /** Creates a tuner with no bounds. */
    public Tuner(Objective objective, KnobSpace space, SearchKind search, long seed) {
        Tuning shared = new Tuning(objective, space, search, seed);
        this.tuning = shared;
        this.hasNoChoice = space.hasAtMost(1);
        this.stage = WarmUp.ofDefault(space, () -> new Exploration(shared, null));
    }

    /** Changes the bounds. In a settled region, the next {@link #configuration} is the best known under the new ones. */
    public void setBounds(Bounds bounds) {
        tuning.setBounds(bounds);
        if (stage instanceof Watch watch) {
            watch.reconsider();
        }
    }

    /** Returns the configuration for the next execution. */
    public Configuration configuration() {
        return stage.configuration();
    }

    /** Returns n, where one execution in n, picked at random, should be observed. It is 1 while searching. */
    public int observationInterval() {
        return stage instanceof Watch watch ? watch.observationInterval() : 1;
    }

    /** Learns from an execution that ended normally. One whose configuration is no longer wanted is ignored. */
    public void observe(Configuration configuration, Measurement measurement) {
        if (configuration.equals(stage.configuration())) {
            tuning.count(measurement, stage);
            stage = stage.observe(measurement);
            if (stage instanceof Watch watch) {
                latestWatch = watch;
            }
        }
    }

    /** Returns whether a search has ended, or there is only one configuration. A later search does not undo it. */
    public boolean hasSettled() {
        return latestWatch != null || hasNoChoice;
    }

    /** Returns the configuration last settled on, or until then the default. */
    public Configuration choice() {
        return latestWatch == null ? tuning.space().defaultConfiguration() : latestWatch.configuration();
    }

    /** Returns whether no configuration was found to meet the bounds, so that the choice is only the closest. */
    public boolean boundsAreOutOfReach() {
        return latestWatch != null && !latestWatch.keepsBounds();
    }
}
