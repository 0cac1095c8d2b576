package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The legal configurations of a region: every combination of its knobs' values whose Q is within a limit. A search gets
 * configurations only from here, which is why it cannot break a Q bound. The space is never enumerated. Immutable.
 */
public final class KnobSpace {
    /** Up to this many values, a param is not assumed to have any order: each value is next to every other. */
    private static final int FEW_SETTINGS = 8;

    private final List<Knob> knobs;
    private final long qualityLimit;
    private final Configuration defaultConfiguration;

    /**
     * Creates the space.
     *
     * @param qualityLimit the largest Q allowed
     * @throws IllegalArgumentException if even the best quality is beyond the limit
     */
    public KnobSpace(List<Knob> knobs, long qualityLimit) {
        this.knobs = List.copyOf(knobs);
        this.qualityLimit = qualityLimit;
        this.defaultConfiguration = new Configuration(knobs.size());
        long best = quality(defaultConfiguration);
        if (best > qualityLimit) {
            throw new IllegalArgumentException("no value meets the Q bound: the best quality has Q = " + best);
        }
    }

    /** Returns the whole team at the top frequency and the best quality. */
    public Configuration defaultConfiguration() {
        return defaultConfiguration;
    }

    /** Returns the Q of a configuration, which is the sum over its params. */
    public long quality(Configuration configuration) {
        long sum = 0;
        for (int knob = 0; knob < knobs.size(); knob++) {
            sum += knobs.get(knob).quality(configuration.position(knob));
        }
        return sum;
    }

    /** Returns the worst Q that the params offer, whatever the limit. */
    public long worstQuality() {
        long sum = 0;
        for (Knob knob : knobs) {
            sum += knob.quality(knob.size() - 1);
        }
        return sum;
    }

    /** Returns how far a configuration is from the default; each knob adds less than 1. */
    double distanceFromDefault(Configuration configuration) {
        double sum = 0;
        for (int knob = 0; knob < knobs.size(); knob++) {
            sum += (double) configuration.position(knob) / knobs.get(knob).size();
        }
        return sum;
    }

    /** Returns whether there are no more than {@code count} configurations, at a cost in proportion to it. */
    boolean hasAtMost(int count) {
        return variations(defaultConfiguration, false, count).size() <= count;
    }

    Configuration randomConfiguration(SplittableRandom random) {
        Configuration drawn = defaultConfiguration;
        // The knob drawn first may use up the Q that is left, so the knobs take turns at being first.
        int first = random.nextInt(Math.max(1, knobs.size()));
        for (int i = 0; i < knobs.size(); i++) {
            int knob = (first + i) % knobs.size();
            drawn = drawn.with(knob, random.nextInt(lastLegalPosition(drawn, knob) + 1));
        }
        return drawn;
    }

    /** Returns the configurations one stride up or down one knob; a stride is {@code 1 / divisor} of the knob. */
    List<Configuration> steps(Configuration from, long divisor) {
        List<Configuration> steps = new ArrayList<>();
        for (int knob = 0; knob < knobs.size(); knob++) {
            int position = from.position(knob);
            int last = lastLegalPosition(from, knob);
            long stride = Math.max(1, (last + 1) / divisor);
            if (position > 0) {
                steps.add(from.with(knob, (int) Math.max(0, position - stride)));
            }
            if (position < last) {
                steps.add(from.with(knob, (int) Math.min(last, position + stride)));
            }
        }
        return steps;
    }

    /** Returns whether every stride of {@link #steps} is down to one position. */
    boolean isFinest(long divisor) {
        for (Knob knob : knobs) {
            if (knob.size() / divisor > 1) {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns {@code from} with other settings of its params: all of them where they are few, and otherwise each value
     * of each param that has few.
     */
    List<Configuration> otherSettings(Configuration from) {
        List<Configuration> settings = variations(from, true, FEW_SETTINGS);
        if (settings.size() > FEW_SETTINGS) {
            settings.clear();
            for (int knob = 0; knob < knobs.size(); knob++) {
                int last = lastLegalPosition(from, knob);
                for (int position = 0; isParam(knob) && last < FEW_SETTINGS && position <= last; position++) {
                    settings.add(from.with(knob, position));
                }
            }
        }
        settings.removeAll(List.of(from));
        return settings;
    }

    /** Lists the legal ways to turn the knobs of {@code from}, and gives up at one more than {@code limit}. */
    private List<Configuration> variations(Configuration from, boolean paramsOnly, int limit) {
        Configuration start = from;
        for (int knob = 0; knob < knobs.size(); knob++) {
            start = paramsOnly && !isParam(knob) ? start : start.with(knob, 0);
        }
        List<Configuration> found = new ArrayList<>(List.of(start));
        for (int knob = 0; knob < knobs.size(); knob++) {
            if (paramsOnly && !isParam(knob)) {
                continue;
            }
            for (Configuration base : List.copyOf(found)) {
                int last = lastLegalPosition(base, knob);
                for (int position = 1; position <= last && found.size() <= limit; position++) {
                    found.add(base.with(knob, position));
                }
            }
        }
        return found;
    }

    /** Returns how far a knob can be turned while the others stay as they are. */
    private int lastLegalPosition(Configuration configuration, int index) {
        Knob knob = knobs.get(index);
        int position = configuration.position(index);
        long room = knob.size() - 1L - position;
        if (knob.qualityStep() > 0) {
            room = Math.min(room, (qualityLimit - quality(configuration)) / knob.qualityStep());
        }
        return position + (int) room;
    }

    private boolean isParam(int knob) {
        return knobs.get(knob).kind() == Knob.Kind.PARAM;
    }
}
