package org.jompe.tuning;

import org.jompe.optimizer.Bounds;
import org.jompe.optimizer.Configuration;

/** A configuration worked out into what an execution sets, and the bounds that it was chosen under. Immutable. */
final class Decision {
    final Plan plan;
    final Configuration configuration;
    final int observationInterval;
    final int teamLimit;
    final int frequencyLevel;
    final Bounds bounds;

    /** The bound of each constraint, as the entry gave it. */
    final double[] givenBounds;

    final Values values;

    Decision(Plan plan, Configuration configuration, int observationInterval, Bounds bounds, double[] givenBounds) {
        this.plan = plan;
        this.configuration = configuration;
        this.observationInterval = observationInterval;
        this.teamLimit = plan.teamLimit(configuration);
        this.frequencyLevel = plan.frequencyLevel(configuration);
        this.bounds = bounds;
        this.givenBounds = givenBounds;
        this.values = plan.values(configuration);
    }

    boolean hasBoundsOf(Request request) {
        for (int i = 0; i < givenBounds.length; i++) {
            if (givenBounds[i] != request.bounds[i]) {
                return false;
            }
        }
        return true;
    }
}
