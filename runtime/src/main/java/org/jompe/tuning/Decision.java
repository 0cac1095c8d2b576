package org.jompe.tuning;

import org.jompe.optimizer.Configuration;
import org.jompe.platform.host.Placement;
import org.jompe.platform.knob.ThreadKnob;

/** A configuration worked out into what an execution sets, and the span of bounds for which the tuner has stood by it. */
final class Decision {
    final Plan plan;
    final Configuration configuration;
    final int teamLimit;

    /** The level of each of the plan's dials that the execution is to set itself, or else {@link Dial#UNTOUCHED}. */
    final int[] levels;

    final boolean turnsDials;

    /** What the core-type and clamp knobs come to. Each thread of a team applies it to itself. */
    final Placement placement;

    /** The frequency that the placement is expected to give, as a fraction of the default one. */
    final double placedFrequency;

    final Values values;

    /** This decision as the outcome of a search. They are made in advance, so that a change of choice allocates nothing. */
    final Verdict withinBounds = new Verdict(this);

    final Verdict closestToBounds = new Verdict(this);

    /** By constraint. Written under the tutor's lock; an entry that reads a stale span runs what was right a moment ago. */
    private final double[] lowest;

    private final double[] highest;

    /** What a search has ended with. Compare by identity. */
    record Verdict(Decision choice) {}

    Decision(Plan plan, Configuration configuration, int constraints) {
        this.plan = plan;
        this.configuration = configuration;
        this.levels = new int[plan.dials.length];
        Placement placed = Placement.NONE;
        double frequency = 1;
        boolean turns = false;
        for (int i = 0; i < levels.length; i++) {
            levels[i] = plan.layout.level(i, configuration);
            if (levels[i] != Dial.UNTOUCHED && plan.dials[i].knob instanceof ThreadKnob knob) {
                placed = knob.adjust(placed, levels[i]);
                frequency *= knob.relativeFrequency(levels[i]);
                levels[i] = Dial.UNTOUCHED;
            }
            turns |= levels[i] != Dial.UNTOUCHED;
        }
        this.turnsDials = turns;
        this.placement = placed;
        this.placedFrequency = frequency;
        int threads = plan.layout.teamLimit(configuration);
        this.teamLimit = placed.cpus().isEmpty()
                ? threads
                : Math.min(threads, placed.cpus().size());
        this.values = plan.layout.values(configuration);
        this.lowest = new double[constraints];
        this.highest = new double[constraints];
    }

    /** Returns whether an entry with these bounds can run this without asking the tuner. */
    boolean covers(double[] bounds) {
        for (int i = 0; i < lowest.length; i++) {
            if (!(bounds[i] >= lowest[i] && bounds[i] <= highest[i])) {
                return false;
            }
        }
        return true;
    }

    void coverOnly(double[] bounds) {
        System.arraycopy(bounds, 0, lowest, 0, lowest.length);
        System.arraycopy(bounds, 0, highest, 0, highest.length);
    }

    void coverAlso(double[] bounds) {
        for (int i = 0; i < lowest.length; i++) {
            lowest[i] = Math.min(lowest[i], bounds[i]);
            highest[i] = Math.max(highest[i], bounds[i]);
        }
    }
}
