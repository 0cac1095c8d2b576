package org.jompe.optimizer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Runs the choice of a settled region, and notices when it stops being the right one.
 *
 * <p>A change in what the choice costs is taken to hold for every configuration on the scoreboard. After that, or after
 * a change of bounds, a known configuration that is now better takes over at once. A new search follows, as soon as
 * {@link Patience} allows, if the change was large or nothing known meets the bounds any more.
 */
final class Watch implements Stage {
    private static final int WINDOW_EXECUTIONS = 8;
    private static final double WINDOW_SECONDS = 0.08;

    /** The median of three windows ignores one that was disturbed. */
    private static final int WINDOWS = 3;

    private static final double LARGE_DRIFT = 1.7;
    private static final double LARGE_CHANGE_OF_BOUNDS = 1.25;

    /** Short executions are observed once in this much of their time, which makes the meter's cost negligible. */
    private static final double OBSERVATION_SECONDS = 400e-6;

    private static final int LONGEST_INTERVAL = 1024;

    private final Tuning tuning;
    private final Scoreboard scoreboard;
    private final Batch window;
    private final Deque<Sample> windows = new ArrayDeque<>();
    private final Bounds searchedBounds;
    private final boolean searchedAll;
    private final boolean searchWasInVain;
    private Configuration choice;
    private int interval;
    private double drift = 1;
    private long executions;

    Watch(Tuning tuning, Scoreboard scoreboard) {
        this.tuning = tuning;
        this.scoreboard = scoreboard;
        this.window = tuning.newBatch();
        this.searchedBounds = tuning.conditions().bounds();
        this.searchedAll = scoreboard.coversSpace();
        this.choice = scoreboard.choice();
        this.searchWasInVain = !isFeasible();
        this.interval = intervalFor(scoreboard.get(choice));
        trust(scoreboard.get(choice));
    }

    @Override
    public Configuration configuration() {
        return choice;
    }

    int observationInterval() {
        return interval;
    }

    boolean keepsBounds() {
        return scoreboard.scoring().usuallyKeepsBounds(scoreboard.get(choice));
    }

    @Override
    public Stage observe(Measurement measurement) {
        executions += interval;
        window.add(measurement, interval);
        if (!window.spans(WINDOW_EXECUTIONS, WINDOW_SECONDS)) {
            return this;
        }
        Sample sample = window.summarise(choice);
        tuning.learnHeadroom(window, sample);
        window.clear();
        interval = intervalFor(sample);
        follow(sample);
        reconsider();
        return tuning.patience().hasRunOut(executions, hasCauseToSearch()) ? tuning.searchAgain(choice) : this;
    }

    /** Judges the known configurations under the present conditions. */
    void reconsider() {
        scoreboard.judgeUnder(tuning.conditions());
        Configuration successor = scoreboard.successorOf(choice);
        if (!successor.equals(choice)) {
            choice = successor;
            window.clear();
            windows.clear();
        }
    }

    private void follow(Sample sample) {
        if (windows.isEmpty()) {
            // What the scoreboard held for this configuration was a forecast, and its error says nothing of the others.
            scoreboard.put(sample);
            trust(sample);
            return;
        }
        windows.removeFirst();
        windows.addLast(sample);
        Sample now = Sample.medianOf(windows);
        drift *= now.seconds() / scoreboard.get(choice).seconds();
        scoreboard.update(List.of(now));
    }

    private void trust(Sample sample) {
        while (windows.size() < WINDOWS) {
            windows.add(sample);
        }
    }

    private boolean hasCauseToSearch() {
        Bounds bounds = tuning.conditions().bounds();
        return Math.max(drift, 1 / drift) > LARGE_DRIFT
                || (!isFeasible() && !searchWasInVain)
                || (!searchedAll && bounds.differBy(LARGE_CHANGE_OF_BOUNDS, searchedBounds));
    }

    private boolean isFeasible() {
        return scoreboard.scoring().isFeasible(scoreboard.get(choice));
    }

    private static int intervalFor(Sample sample) {
        return (int) Math.max(1, Math.min(LONGEST_INTERVAL, OBSERVATION_SECONDS / sample.seconds()));
    }
}
