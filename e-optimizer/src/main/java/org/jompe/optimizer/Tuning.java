package org.jompe.optimizer;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/** What the stages of one {@link Tuner} share, and hand on from one search to the next. */
final class Tuning {
    /** Executions that last this long, with their gaps, are batched in twos instead of fours. */
    private static final double LONG_SECONDS = 0.015;

    /** And from here on singly, unless a deadline makes their scatter matter. */
    private static final double VERY_LONG_SECONDS = 1;

    /** How far any configuration may have moved unseen when a live region searches again, without and with cause. */
    private static final double UNSEEN_CHANGE = 0.03;

    private static final double UNSEEN_CHANGE_WITH_CAUSE = 0.1;

    final Objective objective;
    final KnobSpace space;
    final SearchKind searchKind;
    final Workload workload;
    final Temper temper;
    final long seed;
    final SplittableRandom random;
    final Ledger ledger;
    final Judge judge;
    final Effort effort;
    final Patience patience = new Patience();
    final RetrySchedule retries = new RetrySchedule();
    final Timeline timeline;

    /** The configurations that have been warmed up in this process. */
    final Set<Configuration> warm = new HashSet<>();

    /** Above 0, the work is known to be uneven, and samples are means of all executions. */
    final int heavyInterval;

    final Unevenness unevenness = new Unevenness();

    private double recentElapsedSeconds;
    private int batchUnit;
    private long samples;
    private double decisionSeconds;

    Tuning(Objective objective, KnobSpace space, SearchKind searchKind, Workload workload, long seed) {
        this(objective, space, searchKind, workload, seed, new Timeline(), 0);
    }

    private Tuning(
            Objective objective,
            KnobSpace space,
            SearchKind searchKind,
            Workload workload,
            long seed,
            Timeline timeline,
            int heavyInterval) {
        this.timeline = timeline;
        this.heavyInterval = heavyInterval;
        this.objective = objective;
        this.space = space;
        this.searchKind = searchKind;
        this.workload = workload;
        this.temper = Temper.of(workload);
        this.seed = seed;
        this.random = new SplittableRandom(seed);
        this.ledger = new Ledger(workload, objective.needsMeter());
        this.judge = new Judge(objective.goal(), space, ledger, temper);
        this.effort = new Effort(workload, space);
    }

    /** Returns one that has no samples yet, and will take them for that {@link #heavyInterval}. */
    Tuning startOver(int interval) {
        Tuning next = new Tuning(objective, space, searchKind, workload, seed, timeline, interval);
        next.warm.addAll(warm);
        next.judge.bounds().set(judge.bounds());
        return next;
    }

    boolean isLive() {
        return workload == Workload.LIVE;
    }

    /** Returns whether a choice stands for good. The paper's search has no more to say where nothing can change. */
    boolean isFinal() {
        return !isLive() && searchKind == SearchKind.PAPER;
    }

    /** Returns how many samples a trial has in which to pay. What has run for long will run for long. */
    double horizon() {
        return Math.max(temper.horizon(), (double) samples);
    }

    void note(Measurement measurement) {
        judge.setIdleWatts(measurement.idleWatts());
        recentElapsedSeconds += (measurement.elapsedSeconds() - recentElapsedSeconds) / 2;
    }

    /** Fixes the unit for a whole search, so that every configuration's samples are made alike. */
    void chooseBatchUnit() {
        boolean single =
                recentElapsedSeconds >= VERY_LONG_SECONDS && !judge.bounds().hasDeadline();
        batchUnit = single ? 1 : recentElapsedSeconds >= LONG_SECONDS ? 2 : 4;
    }

    Batch newBatch() {
        return new Batch(objective.needsMeter(), heavyInterval);
    }

    boolean isSample(Batch batch, double leastSeconds) {
        if (batchUnit == 0) {
            chooseBatchUnit();
        }
        return !isLive() || batch.spans(batchUnit, leastSeconds);
    }

    /** Enters a batch in the {@link Ledger#add ledger}, and empties it but for its summary. */
    void learn(Findings.Phase phase, Configuration configuration, Batch batch, boolean speaksForAll, double drift) {
        batch.summarise();
        samples++;
        Trial trial = ledger.add(configuration, batch, speaksForAll, drift);
        timeline.add(phase, configuration, batch);
        judge.pace.learn(batch, phase == Findings.Phase.SEARCH);
        if (isLive() && judge.bounds().hasDeadline()) {
            judge.headroom.learn(
                    batch, trial.time, ledger.doubted() == trial, judge.bounds().seconds());
        } else if (isLive() && heavyInterval == 0 && !judge.costsAreExact()) {
            unevenness.learn(batch);
        }
        judge.refresh();
        batch.clear();
    }

    /** Returns whether the default keeps the bounds and the goal is one that no configuration can do better at. */
    boolean isUnbeatable(Trial reference) {
        return (judge.costsAreExact() && judge.strain(reference.forecast, isLive() ? 0 : temper.caution()) <= 0)
                || space.hasNoChoice();
    }

    Search newSearch(Configuration incumbent, boolean isFirst) {
        return switch (searchKind) {
            case GUIDED -> new GuidedSearch(this, incumbent, isFirst);
            case PAPER -> new PaperSearch(this, incumbent);
        };
    }

    void noteDecision(double seconds) {
        decisionSeconds = Math.max(seconds, decisionSeconds / 2);
    }

    /** Returns about how long a search's next decision will take, once its code is compiled. */
    double decisionSeconds() {
        return decisionSeconds;
    }

    Watch settle(Trial choice, long searchExecutions) {
        patience.searchEnded(searchExecutions);
        effort.clear();
        ledger.makeRoom(choice);
        return new Watch(this, choice);
    }

    Stage searchAgain(Trial choice, boolean cause) {
        for (Trial trial : ledger.trials()) {
            trial.looks = 0;
            if (isLive() && trial != choice) {
                trial.age(cause ? UNSEEN_CHANGE_WITH_CAUSE : UNSEEN_CHANGE);
            }
        }
        return new Exploration(this, choice.configuration, false);
    }
}
