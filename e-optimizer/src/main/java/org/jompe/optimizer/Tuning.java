package org.jompe.optimizer;

import java.util.SplittableRandom;

/** What the stages of one {@link Tuner} share, and hand on from one search to the next. */
final class Tuning {
    private final Objective objective;
    private final KnobSpace space;
    private final SearchKind searchKind;
    private final SplittableRandom random;
    private final Headroom headroom = new Headroom();
    private final Effort effort = new Effort();
    private final Patience patience = new Patience();
    private Bounds bounds = Bounds.NONE;
    private double headroomFactor = 1;
    private double idleWatts;
    private boolean settingsAreWarm;
    private long warmUpExecutions;

    Tuning(Objective objective, KnobSpace space, SearchKind searchKind, long seed) {
        this.objective = objective;
        this.space = space;
        this.searchKind = searchKind;
        this.random = new SplittableRandom(seed);
    }

    KnobSpace space() {
        return space;
    }

    Patience patience() {
        return patience;
    }

    Scoring.Conditions conditions() {
        return new Scoring.Conditions(bounds, headroomFactor, idleWatts);
    }

    void setBounds(Bounds bounds) {
        this.bounds = bounds;
    }

    void count(Measurement measurement, Stage stage) {
        idleWatts = measurement.idleWatts();
        if (!(stage instanceof Watch)) {
            effort.add(measurement);
        }
        if (stage instanceof WarmUp) {
            warmUpExecutions++;
        }
    }

    double effortSpent() {
        return effort.spent(bounds);
    }

    void learnHeadroom(Batch batch, Sample sample) {
        headroom.learn(batch, sample, bounds);
        headroomFactor = headroom.factor();
    }

    /** Returns true the first time only. */
    boolean claimWarmUpOfSettings() {
        boolean first = !settingsAreWarm;
        settingsAreWarm = true;
        return first;
    }

    Batch newBatch() {
        return new Batch(objective.needsMeter());
    }

    Scoreboard newScoreboard() {
        return new Scoreboard(objective.goal(), space, conditions());
    }

    Search newSearch(Scoreboard scoreboard) {
        return searchKind.start(space, scoreboard, random);
    }

    Stage settle(Scoreboard scoreboard) {
        patience.searchEnded(effort.executions() - warmUpExecutions);
        effort.clear();
        warmUpExecutions = 0;
        return new Watch(this, scoreboard);
    }

    Stage searchAgain(Configuration choice) {
        return new Exploration(this, choice);
    }
}
