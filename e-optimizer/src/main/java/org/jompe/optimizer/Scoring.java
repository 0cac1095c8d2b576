package org.jompe.optimizer;

import java.util.Comparator;

/**
 * Orders samples by an objective, best first: by how far they overshoot the bounds, then by cost, then by {@link
 * #comparePreference preference}. Immutable.
 */
final class Scoring implements Comparator<Sample> {
    private final Goal goal;
    private final KnobSpace space;
    private final Conditions conditions;
    private final Pace pace;
    private final Sample reference;

    /** Takes the sample of the default configuration as the reference for weights. */
    Scoring(Goal goal, KnobSpace space, Conditions conditions, Pace pace, Sample reference) {
        this.goal = goal;
        this.space = space;
        this.conditions = conditions;
        this.pace = pace;
        this.reference = reference;
    }

    @Override
    public int compare(Sample one, Sample other) {
        int order = compareMerit(one, other);
        return order != 0 ? order : comparePreference(one, other);
    }

    int compareMerit(Sample one, Sample other) {
        int order = Double.compare(overshoot(one), overshoot(other));
        return order != 0 ? order : Double.compare(cost(one), cost(other));
    }

    /** Orders samples that are otherwise as good: better quality first, and then nearer the default. */
    int comparePreference(Sample one, Sample other) {
        int order = Long.compare(space.quality(one.configuration()), space.quality(other.configuration()));
        return order != 0
                ? order
                : Double.compare(
                        space.distanceFromDefault(one.configuration()),
                        space.distanceFromDefault(other.configuration()));
    }

    double cost(Sample sample) {
        return goal.cost(
                sample.seconds() / reference.seconds(),
                sample.watts() / reference.watts(),
                joules(sample) / joules(reference),
                (double) space.quality(sample.configuration()) / Math.max(1, space.worstQuality()));
    }

    /** Returns whether the sample keeps the bounds, in its slow executions too. */
    boolean isFeasible(Sample sample) {
        return overshoot(sample) == 0;
    }

    /** Returns whether a typical execution keeps the bounds. */
    boolean usuallyKeepsBounds(Sample sample) {
        return conditions.bounds().overshoot(sample.seconds(), sample.watts(), joules(sample)) == 0;
    }

    /** Returns the sample with its time, and its power above idle, divided by these factors. */
    Sample improved(Sample sample, double timeFactor, double powerFactor) {
        return sample.scaled(1 / timeFactor, 1 + sample.activeShare(conditions.idleWatts()) * (1 / powerFactor - 1));
    }

    private double overshoot(Sample sample) {
        return conditions.bounds().overshoot(sample.seconds() * conditions.headroom(), sample.watts(), joules(sample));
    }

    private double joules(Sample sample) {
        double idleSeconds = conditions.bounds().idleSeconds(sample.seconds(), pace.gapAfter(sample.seconds()));
        return sample.seconds() * sample.watts() + idleSeconds * conditions.idleWatts();
    }

    /**
     * What samples are judged under.
     *
     * @param headroom see {@link Headroom}
     */
    record Conditions(Bounds bounds, double headroom, double idleWatts) {}
}
