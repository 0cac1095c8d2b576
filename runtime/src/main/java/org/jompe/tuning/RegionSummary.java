package org.jompe.tuning;

import java.util.List;
import org.jompe.optimizer.Constraint;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of one region. Its time and energy include those of the regions within it.
 *
 * @param name its label, or empty
 * @param objective the text of its objective, or empty
 * @param failures how many of the executions ended in an exception
 * @param energy one part for each source, and at least one
 * @param history null without an objective, and outside reports
 */
public record RegionSummary(
        String place,
        String name,
        String objective,
        long executions,
        long failures,
        double seconds,
        double cpuSeconds,
        List<Energy> energy,
        List<Bound> bounds,
        Choice choice,
        @Nullable History history) {

    /** Returns the joules from all sources, or NaN if they are unknown. */
    public double joules() {
        return energy.stream().mapToDouble(Energy::joules).sum();
    }

    /**
     * How often a constraint held. P and E bounds are checked only on executions whose joules are known.
     *
     * @param value the latest value of the bound
     */
    public record Bound(Constraint constraint, double value, long kept, long missed) {}

    /**
     * The configuration chosen, which is the default until the region has settled.
     *
     * @param outOfReach whether no configuration meets the bounds, so that this is only the closest
     */
    public record Choice(boolean settled, boolean outOfReach, Setting setting) {}

    /** A param and its value: a number, a boolean or a string. */
    public record ParamValue(String name, Object value) {}
}
