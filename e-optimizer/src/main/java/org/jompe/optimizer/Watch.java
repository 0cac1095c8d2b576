package org.jompe.optimizer;

import org.jspecify.annotations.Nullable;

/**
 * Runs the choice of a settled region, and notices when it stops being the right one. While nothing changes, it
 * allocates nothing.
 *
 * <p>After a change of load or of bounds, a known configuration that is now better takes over at once. A new search
 * follows, as soon as {@link Patience} allows, if the change was large or nothing known meets the bounds any more.
 */
final class Watch implements Stage {
    private static final double WINDOW_SECONDS = 0.04;

    /** A choice's first windows refine what is known of it. From then on, what moves it is taken to move all. */
    private static final int REFINING_WINDOWS = 6;

    private static final double DRIFT_PER_WINDOW = 0.15;
    private static final double LARGE_DRIFT = Math.log(1.4);
    private static final double LARGE_CHANGE_OF_BOUNDS = 1.15;

    /** Falling back to something this much dearer suggests that a better choice has yet to be tried. */
    private static final double LARGE_RETREAT = 0.1;

    /** Bounds that move less than this at an entry are looked at only with the next window. */
    private static final double SMALL_CHANGE_OF_BOUNDS = 1.01;

    /** The room to spare that it takes to leave a choice that works, in multiples of the hysteresis. */
    private static final double SPARE = 2;

    private static final int SMALL_SPACE = 64;

    /** Where bounds swing to and fro, a window waits this many observations for its configuration to run again. */
    private static final int MOST_PASSED_OVER = 8;

    private final Tuning tuning;
    private final Judge judge;
    private final Batch window;
    private final Limits searchedBounds = new Limits();
    private final double searchedLevel;
    private final boolean searchedAll;
    private final boolean searchWasInVain;
    private final Limits judgedBounds = new Limits();
    private Trial choice;

    /** Whose executions the window holds. */
    private Trial watched;

    private int passedOver;
    private boolean hasRetreated;
    private int interval;
    private long windows;
    private long executions;

    Watch(Tuning tuning, Trial choice) {
        this.tuning = tuning;
        this.judge = tuning.judge;
        this.window = tuning.newBatch();
        searchedBounds.set(judge.bounds());
        judgedBounds.set(searchedBounds);
        this.searchedLevel = tuning.ledger.level();
        this.searchedAll = tuning.space.allIfAtMost(SMALL_SPACE).size()
                == tuning.ledger.trials().size();
        this.choice = choice;
        this.watched = choice;
        this.searchWasInVain = !holds();
        this.interval = intervalFor(choice.forecast.time.value());
    }

    @Override
    public Configuration configuration() {
        return choice.configuration;
    }

    Trial choice() {
        return choice;
    }

    int observationInterval() {
        return interval;
    }

    @Override
    public boolean record(Measurement measurement) {
        executions += interval;
        if (watched != choice) {
            if (window.weight() > 0 && ++passedOver < MOST_PASSED_OVER) {
                return false;
            }
            window.clear();
            watched = choice;
        }
        passedOver = 0;
        window.add(measurement, interval);
        return tuning.isSample(window, WINDOW_SECONDS);
    }

    @Override
    public Stage decide() {
        if (tuning.isFinal()) {
            window.summarise();
            tuning.timeline.add(Findings.Phase.SETTLED, choice.configuration, window);
            window.clear();
            return this;
        }
        tuning.retries.pass(window, choice);
        double drift = tuning.isLive() && ++windows > REFINING_WINDOWS ? DRIFT_PER_WINDOW : 0;
        tuning.learn(Findings.Phase.SETTLED, choice.configuration, window, true, drift);
        interval = intervalFor(window.seconds());
        if (!holds()) {
            tuning.retries.hurry();
        }
        reconsider();
        if (isUrgent()) {
            return tuning.searchAgain(choice, true);
        }
        if (tuning.ledger.doubted() != null) {
            return this;
        }
        boolean cause = hasCauseToSearch();
        if (tuning.patience.hasRunOut(executions, cause)) {
            return tuning.searchAgain(choice, cause);
        }
        return tuning.isLive() && tuning.retries.isDue() ? retry() : this;
    }

    private Stage retry() {
        if (tuning.retries.isRelieved()) {
            judge.headroom.forgetAllButLately();
            reconsider();
        }
        Trial better = holds() ? nextStepUp() : null;
        boolean tempts = better != null
                && better.fastestSeconds
                        < tuning.retries.mostOverrun() * judge.bounds().seconds();
        tuning.retries.postpone();
        return better != null && tempts ? new Retry(tuning, better, this) : this;
    }

    boolean isHeldBack() {
        return nextStepUp() != null;
    }

    void boundsChanged() {
        if (judge.bounds().differBy(SMALL_CHANGE_OF_BOUNDS, judgedBounds)) {
            reconsider(false);
        }
    }

    /** Judges the known configurations under the present conditions. */
    void reconsider() {
        reconsider(true);
    }

    private void reconsider(boolean hasLearned) {
        judge.refresh();
        judgedBounds.set(judge.bounds());
        Temper temper = tuning.temper;
        boolean holds = holds();
        double spare = holds ? SPARE * temper.hysteresis() : 0;
        Trial best = judge.best(tuning.ledger.trials(), temper.caution(), spare);
        boolean takesOver;
        if (judge.strain(best.forecast, temper.caution()) + spare <= 0) {
            double hysteresis = judge.costsAreExact() ? 0 : temper.hysteresis();
            takesOver = !holds || judge.cost(best.forecast) + hysteresis < judge.cost(choice.forecast);
        } else {
            takesOver =
                    !holds && judge.shortfall(best.forecast) + temper.hysteresis() < judge.shortfall(choice.forecast);
        }
        if (takesOver && best != choice) {
            hasRetreated |= !holds && judge.cost(best.forecast) > judge.cost(choice.forecast) + LARGE_RETREAT;
            if (holds && hasLearned) {
                // The step after this one may be free too.
                tuning.retries.comeSoon();
            }
            choice = best;
            windows = 0;
            interval = intervalFor(best.forecast.time.value());
        }
    }

    private boolean holds() {
        return judge.strain(choice.forecast, tuning.temper.holdingCaution()) <= 0;
    }

    /** Returns whether the bounds have come out of reach of all that is known, which leaves no time for patience. */
    private boolean isUrgent() {
        return !searchWasInVain
                && !holds()
                && (tuning.ledger.trials().size() == 1 || !judge.usuallyKeepsBounds(choice.forecast));
    }

    private boolean hasCauseToSearch() {
        return Math.abs(tuning.ledger.level() - searchedLevel) > LARGE_DRIFT
                || (!holds() && !searchWasInVain)
                || (!searchedAll && (hasRetreated || judge.bounds().differBy(LARGE_CHANGE_OF_BOUNDS, searchedBounds)));
    }

    /**
     * Returns the next step up: of the better trials, the fastest. It goes by their own fastest samples, since the
     * changes of load that were carried over to them may be wrong.
     */
    private @Nullable Trial nextStepUp() {
        if (!judge.bounds().hasDeadline()) {
            return null;
        }
        Trial nearest = null;
        double least = Double.POSITIVE_INFINITY;
        double cost = judge.cost(choice.forecast) - tuning.temper.hysteresis();
        for (int i = 0; i < tuning.ledger.trials().size(); i++) {
            Trial trial = tuning.ledger.trials().get(i);
            if (trial.fastestSeconds < least && judge.cost(trial.forecast) < cost) {
                nearest = trial;
                least = trial.fastestSeconds;
            }
        }
        return nearest;
    }

    private int intervalFor(double seconds) {
        return tuning.isLive() ? Measurement.observationInterval(seconds) : 1;
    }
}
