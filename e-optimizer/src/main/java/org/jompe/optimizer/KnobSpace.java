package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The legal configurations of a region: every combination of its knobs' values whose Q is within a limit. A search gets
 * configurations only from here, which is why it cannot break a Q bound. The space is never enumerated. Immutable.
 */
public final class KnobSpace {
    private final List<Knob> knobs;
    private final long qualityLimit;
    private final Configuration defaultConfiguration;
    private final @Nullable Listing listing;

    /**
     * Creates the space.
     *
     * @param qualityLimit the largest Q allowed
     * @throws IllegalArgumentException if even the best quality is beyond the limit
     */
    public KnobSpace(List<Knob> knobs, long qualityLimit) {
        this(knobs, qualityLimit, Configuration.of(new int[knobs.size()]), null);
    }

    private KnobSpace(
            List<Knob> knobs, long qualityLimit, Configuration defaultConfiguration, @Nullable Listing listing) {
        this.knobs = List.copyOf(knobs);
        this.qualityLimit = qualityLimit;
        this.defaultConfiguration = defaultConfiguration;
        this.listing = listing;
        long best = quality(defaultConfiguration);
        if (best > qualityLimit) {
            throw new IllegalArgumentException("no value meets the Q bound: the best quality has Q = " + best);
        }
    }

    /** Returns a space with gaps, in which only these configurations exist. The first is the default. */
    public static KnobSpace listing(List<Knob> knobs, List<Configuration> configurations) {
        return new KnobSpace(knobs, Long.MAX_VALUE, configurations.get(0), new Listing(knobs, configurations));
    }

    /**
     * Returns this space under another Q limit.
     *
     * @throws IllegalArgumentException if the default configuration is beyond the limit
     */
    public KnobSpace withQualityLimit(long limit) {
        return new KnobSpace(knobs, limit, defaultConfiguration, listing);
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

    /** Returns whether there is only one configuration. */
    public boolean hasNoChoice() {
        return allIfAtMost(1).size() == 1;
    }

    /** Returns whether that configuration may run. */
    public boolean contains(Configuration configuration) {
        if (configuration.knobs() != knobs.size()) {
            return false;
        }
        for (int knob = 0; knob < knobs.size(); knob++) {
            int position = configuration.position(knob);
            if (position < 0 || position >= knobs.get(knob).size()) {
                return false;
            }
        }
        return quality(configuration) <= qualityLimit && (listing == null || listing.has(configuration));
    }

    /** Returns whether a configuration has less than the whole team. */
    boolean cutsTeam(Configuration configuration) {
        for (int knob = 0; knob < knobs.size(); knob++) {
            if (knobs.get(knob).kind() == Knob.Kind.THREADS && configuration.position(knob) > 0) {
                return true;
            }
        }
        return false;
    }

    List<Knob> knobs() {
        return knobs;
    }

    long qualityLimit() {
        return Math.min(qualityLimit, worstQuality());
    }

    /** Returns every configuration if there are no more than {@code count}, at a cost in proportion to it; or none. */
    List<Configuration> allIfAtMost(int count) {
        List<Configuration> all =
                listing == null ? variations(defaultConfiguration, false, count) : listing.configurations();
        return all.size() > count ? List.of() : legal(all);
    }

    Configuration randomConfiguration(SplittableRandom random) {
        if (listing != null) {
            Configuration drawn = listing.configurations()
                    .get(random.nextInt(listing.configurations().size()));
            return contains(drawn) ? drawn : defaultConfiguration;
        }
        Configuration drawn = defaultConfiguration;
        // The knob drawn first may use up the Q that is left, so the knobs take turns at being first.
        int first = random.nextInt(Math.max(1, knobs.size()));
        for (int i = 0; i < knobs.size(); i++) {
            int knob = (first + i) % knobs.size();
            drawn = drawn.with(knob, random.nextInt(lastLegalPosition(drawn, knob) + 1));
        }
        return drawn;
    }

    /** Returns the configuration that far along one knob, or as far as it goes; null if it goes no further. */
    @Nullable
    Configuration step(Configuration from, int knob, long stride) {
        int position = (int) Math.max(0, Math.min(lastLegalPosition(from, knob), from.position(knob) + stride));
        if (position == from.position(knob)) {
            return null;
        }
        Configuration target = from.with(knob, position);
        if (listing == null || listing.has(target)) {
            return target;
        }
        Configuration nearest = listing.nearest(from, knob, target);
        return nearest != null && contains(nearest) ? nearest : null;
    }

    /** Returns the configurations one stride up or down one knob; a stride is {@code 1 / divisor} of the knob. */
    List<Configuration> steps(Configuration from, long divisor) {
        List<Configuration> steps = new ArrayList<>();
        for (int knob = 0; knob < knobs.size(); knob++) {
            long stride = Math.max(1, (lastLegalPosition(from, knob) + 1) / divisor);
            for (int direction = -1; direction <= 1; direction += 2) {
                Configuration step = step(from, knob, direction * stride);
                if (step != null) {
                    steps.add(step);
                }
            }
        }
        return steps;
    }

    /** Returns the configurations one position up or down one knob. */
    List<Configuration> neighbours(Configuration from) {
        return steps(from, Long.MAX_VALUE);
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

    /** Returns whether the params and the core type have so few settings together that all can be tried. */
    boolean hasFewSettings() {
        return variations(defaultConfiguration, true, Knob.FEW_SETTINGS).size() <= Knob.FEW_SETTINGS;
    }

    /**
     * Returns {@code from} with other settings of its params and core type: all of them where they are few, and
     * otherwise each value of each such knob that has few.
     */
    List<Configuration> otherSettings(Configuration from) {
        List<Configuration> settings = variations(from, true, Knob.FEW_SETTINGS);
        if (settings.size() > Knob.FEW_SETTINGS) {
            settings.clear();
            for (int knob = 0; knob < knobs.size(); knob++) {
                int last = lastLegalPosition(from, knob);
                for (int position = 0; isSetting(knob) && last < Knob.FEW_SETTINGS && position <= last; position++) {
                    settings.add(from.with(knob, position));
                }
            }
        }
        settings.removeAll(List.of(from));
        return legal(settings);
    }

    private List<Configuration> legal(List<Configuration> configurations) {
        List<Configuration> legal = new ArrayList<>();
        for (Configuration configuration : configurations) {
            if (contains(configuration)) {
                legal.add(configuration);
            }
        }
        return legal;
    }

    /** Lists the ways to turn the knobs of {@code from} within the Q limit, and gives up beyond {@code limit}. */
    private List<Configuration> variations(Configuration from, boolean settingsOnly, int limit) {
        Configuration start = from;
        for (int knob = 0; knob < knobs.size(); knob++) {
            start = settingsOnly && !isSetting(knob) ? start : start.with(knob, 0);
        }
        List<Configuration> found = new ArrayList<>(List.of(start));
        for (int knob = 0; knob < knobs.size(); knob++) {
            if (settingsOnly && !isSetting(knob)) {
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

    private boolean isSetting(int knob) {
        return !knobs.get(knob).isResource();
    }
}
