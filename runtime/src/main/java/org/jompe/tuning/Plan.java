package org.jompe.tuning;

import org.jompe.optimizer.Configuration;
import org.jompe.optimizer.Learned;
import org.jompe.optimizer.Measurement;
import org.jompe.platform.meter.Source;
import org.jspecify.annotations.Nullable;

/**
 * What a region's entries are to run under one {@link Layout}. It is the default until a {@link Tutor} publishes something
 * else. Thread-safe.
 *
 * <p>A tutor is dear, so there is none without an objective, nor until the plan has been of use twice.
 */
final class Plan {
    /** Without a tutor, this many executions are observed before only a sample is. */
    private static final int ALL_OBSERVED = 1000;

    /** The weight of the latest execution in the running mean of their time. */
    private static final double SMOOTHING = 1.0 / 16;

    final Layout layout;
    final Dial[] dials;
    final Clauses clauses;
    final Machine machine;
    final Decisions decisions;

    /** Guarded by the {@link Cache}. */
    boolean isTracked;

    private final double[] firstBounds;
    private volatile Decision decision;
    private volatile int observationInterval = 1;
    private volatile Decision.@Nullable Verdict verdict;
    private volatile @Nullable Tutor tutor;

    /** Kept for the tutor. Guarded by this. */
    private @Nullable Measurement first;

    /** Races on these two are harmless. */
    private int observed;

    private double meanSeconds;

    /**
     * Creates a plan that starts from the cache, or else from what its sibling knows, or else from nothing.
     *
     * @param sibling a plan that differs only in its Q limit
     */
    Plan(Clauses clauses, Layout layout, @Nullable Plan sibling, Request request, Machine machine) {
        this.clauses = clauses;
        this.layout = layout;
        this.dials = layout.dials;
        this.machine = machine;
        this.firstBounds = request.copyOfBounds();
        this.decisions = new Decisions(this, firstBounds.length);
        Configuration usual = layout.space.defaultConfiguration();
        this.decision = decisions.of(usual, usual);
        decision.coverOnly(firstBounds);
        this.verdict = layout.space.hasNoChoice() ? decision.withinBounds : null;
        Learned cached = machine.cache == null || !clauses.hasObjective()
                ? null
                : machine.cache.recall(clauses, layout, source(), sibling == null);
        if (cached != null || sibling != null) {
            tutor = new Tutor(this, firstBounds, cached, sibling == null ? null : sibling.tutor());
        }
    }

    private Tutor tutor() {
        Tutor known = tutor;
        return known != null ? known : hireTutor();
    }

    private synchronized Tutor hireTutor() {
        Tutor known = tutor;
        if (known == null) {
            known = new Tutor(this, firstBounds, null, null);
            if (first != null) {
                known.learn(decision, firstBounds, first);
            }
            tutor = known;
        }
        return known;
    }

    /** Returns whether this has settled and the other has not, or else has searched a wider range of Q. */
    boolean knowsMoreThan(Plan other) {
        boolean settled = verdict != null;
        return settled != (other.verdict != null) ? settled : layout.qualityLimit() > other.layout.qualityLimit();
    }

    /** Returns where the joules that it is tuned on come from. */
    Source source() {
        Counter counter = machine.custody.counter();
        return counter != null && layout.circumstances.counted() ? counter.source() : machine.estimate.source();
    }

    /** Returns n, where one execution in n is to be observed. */
    int observationInterval() {
        return observationInterval;
    }

    /** Returns null until a search has ended. */
    Decision.@Nullable Verdict verdict() {
        return verdict;
    }

    Decision decision() {
        return decision;
    }

    /** Only the tutor calls this, under its lock. */
    void publish(Decision next, int interval, Decision.@Nullable Verdict outcome) {
        decision = next;
        observationInterval = interval;
        if (outcome != null) {
            verdict = outcome;
        }
    }

    boolean standsBy(Decision earlier, Request request) {
        return decision == earlier && earlier.covers(request.bounds);
    }

    /** Returns what an entry with the request's bounds is to run. It does not wait for a search. */
    Decision decisionFor(Request request) {
        Decision current = decision;
        return current.covers(request.bounds) ? current : tutor().decisionFor(request.bounds);
    }

    /** Takes an observed execution that ended normally. */
    void learn(Decision ran, Request request, Measurement measurement) {
        if (!clauses.hasObjective()) {
            spaceObservations(measurement.seconds());
        } else if (tutor != null || !keepsAsFirst(measurement)) {
            tutor().learn(ran, request.bounds, measurement);
        }
    }

    private void spaceObservations(double seconds) {
        meanSeconds += SMOOTHING * (seconds - meanSeconds);
        if (observed < ALL_OBSERVED) {
            observed++;
        } else {
            observationInterval = Measurement.observationInterval(meanSeconds);
        }
    }

    private synchronized boolean keepsAsFirst(Measurement measurement) {
        if (first != null || tutor != null) {
            return false;
        }
        first = measurement.copy();
        machine.rehearse();
        return true;
    }

    /** Returns null until a search has ended. */
    @Nullable
    Learned learned() {
        Tutor known = tutor;
        return known == null ? null : known.learned();
    }

    double[] latestBounds() {
        Tutor known = tutor;
        return known == null ? firstBounds : known.latestBounds();
    }

    @SuppressWarnings("ReferenceEquality")
    RegionSummary.Choice choice() {
        Decision.Verdict known = verdict;
        return known == null
                ? new RegionSummary.Choice(false, false, decisions.describe(layout.space.defaultConfiguration()))
                : new RegionSummary.Choice(
                        true, known == known.choice().closestToBounds, layout.describe(known.choice()));
    }

    History history() {
        return tutor().history();
    }
}
