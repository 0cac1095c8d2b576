package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The latest sample of each configuration tried, and how they rank. The first sample must be the default's. */
final class Scoreboard {
    /** Costs closer than this always tie, and costs further apart than the widest never do, however noisy. */
    private static final double NARROWEST_TIE = 0.03;

    private static final double WIDEST_TIE = 0.12;

    /** How much better than measured a configuration may yet turn out, beyond its noise. */
    private static final double BENEFIT_OF_DOUBT = 0.15;

    /** The room to spare that it takes to leave a choice that works, so that one near a bound does not come and go. */
    private static final double SWITCHING_MARGIN = 1.1;

    private final Goal goal;
    private final KnobSpace space;
    private final Map<Configuration, Sample> samples = new LinkedHashMap<>();
    private Scoring.Conditions conditions;
    private @Nullable Pace pace;

    Scoreboard(Goal goal, KnobSpace space, Scoring.Conditions conditions) {
        this.goal = goal;
        this.space = space;
        this.conditions = conditions;
    }

    void judgeUnder(Scoring.Conditions conditions) {
        this.conditions = conditions;
    }

    void put(Sample sample) {
        samples.put(sample.configuration(), sample);
        pace = null;
    }

    /**
     * Takes new samples of configurations tried before, and carries their typical change over to all the others.
     *
     * <p>Time and the energy above idle change apart: heavier work takes more of both, a busy machine only more time.
     */
    void update(List<Sample> latest) {
        double timeFactor = typicalChange(latest, Sample::seconds);
        double energyFactor = typicalChange(latest, sample -> sample.seconds() * sample.watts() * activeShare(sample));
        samples.replaceAll((configuration, sample) ->
                sample.scaled(timeFactor, 1 + activeShare(sample) * (energyFactor / timeFactor - 1)));
        latest.forEach(this::put);
    }

    private double typicalChange(List<Sample> latest, ToDoubleFunction<Sample> figure) {
        return Statistics.median(Statistics.valuesOf(
                latest, now -> figure.applyAsDouble(now) / figure.applyAsDouble(get(now.configuration()))));
    }

    private double activeShare(Sample sample) {
        return sample.activeShare(conditions.idleWatts());
    }

    boolean has(Configuration configuration) {
        return samples.containsKey(configuration);
    }

    Sample get(Configuration configuration) {
        return Objects.requireNonNull(samples.get(configuration));
    }

    int size() {
        return samples.size();
    }

    boolean coversSpace() {
        return space.hasAtMost(size());
    }

    Scoring scoring() {
        if (pace == null) {
            pace = Pace.of(samples.values());
        }
        return new Scoring(goal, space, conditions, pace, get(space.defaultConfiguration()));
    }

    /** Returns the best sample, taking every sample at its word. */
    Sample leader() {
        return Collections.min(samples.values(), scoring());
    }

    /** Returns the configuration to run: of those that tie with the leader within noise, the preferred one. */
    Configuration choice() {
        Scoring scoring = scoring();
        Sample leader = leader();
        Sample choice = leader;
        for (Sample sample : samples.values()) {
            if (scoring.comparePreference(sample, choice) < 0 && ties(sample, leader, scoring)) {
                choice = sample;
            }
        }
        return choice.configuration();
    }

    /** Returns the configuration to run after {@code incumbent}, which is itself unless there is good reason. */
    Configuration successorOf(Configuration incumbent) {
        Scoring scoring = scoring();
        Sample successor = get(incumbent);
        if (!scoring.isFeasible(successor)) {
            return choice();
        }
        for (Sample rival : samples.values()) {
            if (scoring.isFeasible(rival.scaled(SWITCHING_MARGIN, 1)) && beats(rival, successor, scoring)) {
                successor = rival;
            }
        }
        return successor.configuration();
    }

    /** Returns whether more executions are unlikely to bring this sample's configuration level with the leader. */
    boolean isHopeless(Sample sample) {
        Scoring scoring = scoring();
        Sample leader = leader();
        return scoring.compare(atBest(sample, leader, scoring), leader) > 0 && scoring.compare(sample, leader) > 0;
    }

    /** Returns every configuration tried, the most promising first. */
    List<Configuration> byPromise() {
        Scoring scoring = scoring();
        Sample leader = leader();
        List<Sample> hopes = new ArrayList<>();
        for (Sample sample : samples.values()) {
            hopes.add(atBest(sample, leader, scoring));
        }
        hopes.sort(scoring);
        List<Configuration> ranked = new ArrayList<>();
        for (Sample hope : hopes) {
            ranked.add(hope.configuration());
        }
        return ranked;
    }

    /** Returns whether the default keeps the bounds and the goal is one that no configuration can do better at. */
    boolean defaultIsUnbeatable() {
        return goal.ignoresMeasurements() && scoring().isFeasible(get(space.defaultConfiguration()));
    }

    private static Sample atBest(Sample sample, Sample leader, Scoring scoring) {
        // A sample of two executions knows nothing of its own spread.
        double noise = Math.max(sample.spread(), leader.spread()) / Math.sqrt(sample.executions());
        double doubt = BENEFIT_OF_DOUBT + 2 * noise;
        Sample faster = scoring.improved(sample, 1 + doubt, 1 + doubt / 2);
        // Where idling costs more than working, it is not speed that would help.
        Sample cooler = scoring.improved(sample, 1, 1 + doubt);
        return scoring.compareMerit(faster, cooler) <= 0 ? faster : cooler;
    }

    /** Returns whether {@code one} is better outright and beyond noise, or is better and also preferred. */
    private static boolean beats(Sample one, Sample other, Scoring scoring) {
        return scoring.compare(one, other) < 0
                && (scoring.comparePreference(one, other) < 0 || !ties(other, one, scoring));
    }

    /** Returns whether {@code sample} is no worse than {@code leader} but for noise. A broken bound is never noise. */
    private static boolean ties(Sample sample, Sample leader, Scoring scoring) {
        if (scoring.isFeasible(leader) && !scoring.isFeasible(sample)) {
            return false;
        }
        double noise = 2 * Math.hypot(sample.noise(), leader.noise());
        double factor = 1 + Math.max(NARROWEST_TIE, Math.min(WIDEST_TIE, noise));
        return scoring.compareMerit(scoring.improved(sample, factor, 1), leader) <= 0
                || scoring.compareMerit(scoring.improved(sample, 1, factor), leader) <= 0;
    }
}
