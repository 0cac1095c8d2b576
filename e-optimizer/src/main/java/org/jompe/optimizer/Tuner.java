package org.jompe.optimizer;

import org.jspecify.annotations.Nullable;

/**
 * Tunes one region over one knob space. Run {@link #configuration}, tell {@link #observe} what it cost, and repeat.
 *
 * <p>Its memory is bounded, and once settled it allocates nothing until something changes. It is not safe for several
 * threads at once, but executions may overlap or go unobserved.
 */
public final class Tuner {
    /** The first decisions run in the interpreter, this many times slower. */
    private static final int COLD_DECISIONS = 64;

    private static final int COLD_SLOWDOWN = 30;

    private final boolean hasNoChoice;
    private Tuning tuning;
    private Stage stage;
    private @Nullable Watch latestWatch;
    private boolean decisionIsDue;
    private long decisions;

    /** Creates a tuner for a live region, with no bounds. */
    public Tuner(Objective objective, KnobSpace space, SearchKind search, long seed) {
        this(objective, space, search, Workload.LIVE, seed);
    }

    /** Creates a tuner with no bounds. */
    public Tuner(Objective objective, KnobSpace space, SearchKind search, Workload workload, long seed) {
        this.tuning = new Tuning(objective, space, search, workload, seed);
        this.hasNoChoice = space.hasNoChoice();
        this.stage = WarmUp.ofRegion(tuning, new Exploration(tuning, space.defaultConfiguration(), true));
    }

    /** Changes the bounds. In a settled region, the next {@link #configuration} is the best known under the new ones. */
    public void setBounds(Bounds bounds) {
        setBounds(bounds.seconds(), bounds.watts(), bounds.joules());
    }

    /** Does the same, and allocates nothing. */
    public void setBounds(double seconds, double watts, double joules) {
        tuning.judge.bounds().set(seconds, watts, joules);
        if (latestWatch != null) {
            Configuration before = stage.configuration();
            latestWatch.boundsChanged();
            // A sample that waited for its decision is of no use to another choice.
            decisionIsDue &= before.equals(stage.configuration());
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

    /** Does {@link #record} and, when it is due, {@link #decide}. A caller with a deadline may want to part them. */
    public void observe(Configuration configuration, Measurement measurement) {
        if (record(configuration, measurement)) {
            decide();
        }
    }

    /**
     * Takes note of an execution that ended normally, in constant time. One whose configuration is no longer wanted is
     * ignored, and so is any while a decision is due.
     *
     * @return whether a decision is due; until {@link #decide} is called, the configuration stays as it is
     */
    public boolean record(Configuration configuration, Measurement measurement) {
        if (!decisionIsDue && configuration.equals(stage.configuration()) && measurement.isSound()) {
            tuning.note(measurement);
            decisionIsDue = stage.record(measurement);
        }
        return decisionIsDue;
    }

    /** Makes the decision that is due, if any. Its work is bounded, whatever the size of the space. */
    public void decide() {
        if (decisionIsDue) {
            decisionIsDue = false;
            decisions += stage instanceof Exploration ? 1 : 0;
            enter(stage.decide());
            int heavyInterval =
                    tuning.unevenness.heavyInterval(tuning.timeline.executions(), tuning.space.cutsTeam(choice()));
            if (heavyInterval > 0 && !hasNoChoice) {
                startOver(heavyInterval);
            }
        }
    }

    /** What is known of typical executions is of no use where heavy ones decide. */
    private void startOver(int heavyInterval) {
        tuning = tuning.startOver(heavyInterval);
        latestWatch = null;
        stage = new Exploration(tuning, tuning.space.defaultConfiguration(), true);
    }

    /** Returns whether a deadline keeps a settled region from a better configuration, so that load elsewhere matters. */
    public boolean isHeldBack() {
        return stage instanceof Watch watch && watch.isHeldBack();
    }

    /** Says that the machine's other work has fallen, so that what a deadline has ruled out is worth another try. */
    public void noteRelief() {
        tuning.retries.noteRelief();
    }

    /** Returns roughly how long the next {@link #decide} will take, from a count of the work in the last ones. */
    public double decisionSeconds() {
        int slowdown = decisions < COLD_DECISIONS ? COLD_SLOWDOWN : 1;
        return stage instanceof Exploration ? slowdown * tuning.decisionSeconds() : 0;
    }

    private void enter(Stage next) {
        if (next instanceof Watch && stage instanceof WarmUp) {
            tuning.effort.clear();
        }
        stage = next;
        if (next instanceof Watch watch) {
            latestWatch = watch;
        }
    }

    /** Returns whether a search has ended, or there is only one configuration. Only starting over for uneven work undoes it. */
    public boolean hasSettled() {
        return latestWatch != null || hasNoChoice;
    }

    /** Returns the configuration last settled on, or until then the default. */
    public Configuration choice() {
        return latestWatch == null ? tuning.space.defaultConfiguration() : latestWatch.configuration();
    }

    /** Returns whether no configuration was found to meet the bounds, so that the choice is only the closest. */
    public boolean boundsAreOutOfReach() {
        return latestWatch != null && !tuning.judge.usuallyKeepsBounds(latestWatch.choice().forecast);
    }

    /** Returns what there is to report so far. */
    public Findings findings() {
        return Findings.of(tuning, latestWatch == null ? null : latestWatch.choice());
    }

    /** Returns what a later tuner needs to start settled, or null if no search has ended. */
    public @Nullable Learned learned() {
        return latestWatch == null ? null : Handover.save(tuning, choice());
    }

    /**
     * Starts from what an earlier process learned: settled, and under that one's bounds until {@link #setBounds}. If
     * the Q limit is now wider, it searches on from there.
     *
     * @return false, having changed nothing, if that was another objective or other knobs, or this tuner has begun
     */
    public boolean resume(Learned learned) {
        if (!tuning.ledger.trials().isEmpty() || !Handover.fits(tuning, learned)) {
            return false;
        }
        startFrom(learned, true);
        return true;
    }

    /**
     * Returns a new tuner for another Q limit, which knows all that this one does and warms nothing up twice. This one
     * is left as it is, for entries that come back to its limit.
     *
     * @throws IllegalArgumentException if even the best quality is beyond the limit
     */
    public Tuner withQualityLimit(long limit) {
        KnobSpace space = tuning.space.withQualityLimit(limit);
        Tuner other = new Tuner(tuning.objective, space, tuning.searchKind, tuning.workload, limit ^ tuning.seed);
        other.tuning.warm.addAll(tuning.warm);
        other.tuning.judge.bounds().set(tuning.judge.bounds());
        other.decisions = decisions;
        if (tuning.ledger.trials().isEmpty()) {
            other.enter(
                    WarmUp.ofRegion(other.tuning, new Exploration(other.tuning, space.defaultConfiguration(), true)));
        } else {
            other.startFrom(Handover.save(tuning, choice()), latestWatch != null);
        }
        return other;
    }

    private void startFrom(Learned learned, boolean settled) {
        tuning = tuning.startOver(learned.heavyInterval());
        Trial choice = Handover.restore(tuning, learned);
        decisionIsDue = false;
        if (settled) {
            latestWatch = new Watch(tuning, choice);
        }
        boolean coversSpace = tuning.space.qualityLimit() <= learned.qualityLimit();
        Stage next =
                latestWatch != null && coversSpace ? latestWatch : new Exploration(tuning, choice.configuration, true);
        enter(WarmUp.ofRegion(tuning, next));
    }
}
