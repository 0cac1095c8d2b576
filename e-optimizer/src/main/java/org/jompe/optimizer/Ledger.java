package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The trials of a region, kept true as its load changes. Adding to a known trial allocates nothing.
 *
 * <p>A surprising sample is held back. If the next one is normal, it was an outlier. If the surprise repeats, the world
 * has changed: for that configuration alone, or, if it is the one that the region mostly runs, for all of them, though
 * less surely for the others.
 */
final class Ledger {
    private static final int MOST_TRIALS = 256;

    /** A change is believed after this many surprising samples, or one fewer if they were slow in coming. */
    private static final int SURPRISES = 3;

    private static final double SLOW_SURPRISES_SECONDS = 0.3;

    /** However noisy a live region is, a change of a third is looked into. */
    private static final double MOST_LIVE_NOISE = 0.1;

    /** A change this large calls for another look at every configuration. */
    private static final double LARGE_CHANGE = 0.15;

    final Noise timeNoise;
    final Noise powerNoise;

    private final boolean watchesPower;
    private final double mostNoise;
    private final List<Trial> trials = new ArrayList<>();
    private final Map<Configuration, Trial> byConfiguration = new HashMap<>();
    private double level;

    private @Nullable Trial doubted;
    private boolean doubtIsUpward;
    private int surprises;
    private double surprisingSeconds;
    private double surprisingTime;
    private double surprisingPower;

    Ledger(Workload workload, boolean watchesPower) {
        this.timeNoise = new Noise(Temper.of(workload).leastNoise());
        this.powerNoise = new Noise(Temper.of(workload).leastNoise());
        this.watchesPower = watchesPower;
        this.mostNoise = workload == Workload.LIVE ? MOST_LIVE_NOISE : Double.POSITIVE_INFINITY;
    }

    /** Returns the trials, oldest first. */
    List<Trial> trials() {
        return trials;
    }

    @Nullable
    Trial find(Configuration configuration) {
        return byConfiguration.get(configuration);
    }

    Trial get(Configuration configuration) {
        return Objects.requireNonNull(find(configuration));
    }

    /** Returns the trial whose latest sample was held back. */
    @Nullable
    Trial doubted() {
        return doubted;
    }

    /** Returns the sum of the changes of time that were carried over to all trials. */
    double level() {
        return level;
    }

    Trial open(Configuration configuration, double logSeconds, double logWatts, double weight) {
        Trial trial = new Trial(configuration, timeNoise, powerNoise);
        trial.restart(logSeconds, logWatts, weight);
        trial.fastestSeconds = Math.exp(logSeconds);
        trials.add(trial);
        byConfiguration.put(configuration, trial);
        return trial;
    }

    /** Forgets the oldest trials that were soon given up, but for the first and {@code kept}, to bound memory. */
    void makeRoom(Trial kept) {
        while (trials.size() > MOST_TRIALS) {
            Trial least = trials.get(1) == kept ? trials.get(2) : trials.get(1);
            for (Trial trial : trials.subList(1, trials.size())) {
                least = trial != kept && trial.executions < least.executions ? trial : least;
            }
            trials.remove(least);
            byConfiguration.remove(least.configuration);
        }
    }

    /**
     * Takes a batch that has been summarised.
     *
     * @param speaksForAll whether a lasting change in this configuration is taken to hold for the others
     * @param drift the share of a small difference that is put down to drift in all, or 0 to refine this trial alone
     */
    Trial add(Configuration configuration, Batch sample, boolean speaksForAll, double drift) {
        Trial trial = find(configuration);
        if (trial != null) {
            sample.steadyWatts(Math.exp(trial.power.mean()));
        }
        double time = Math.log(sample.seconds());
        double power = Math.log(sample.watts());
        boolean isNew = trial == null;
        if (trial == null) {
            trial = open(configuration, time, power, 1);
        }
        trial.executions += sample.weight();
        trial.looks++;
        trial.fastestSeconds = Math.min(trial.fastestSeconds, sample.seconds());
        double timeSurprise = trial.time.surprise(time, mostNoise);
        double powerSurprise = watchesPower ? trial.power.surprise(power, mostNoise) : 0;
        double surprise = Math.abs(timeSurprise) > Math.min(1, Math.abs(powerSurprise)) ? timeSurprise : powerSurprise;
        trial.time.compareWithLatest(time);
        trial.power.compareWithLatest(power);
        if (Math.abs(surprise) > 1) {
            holdBack(trial, surprise > 0, time, power, sample.elapsedSeconds());
            if (surprises >= (surprisingSeconds >= SLOW_SURPRISES_SECONDS ? SURPRISES - 1 : SURPRISES)) {
                believe(trial, speaksForAll);
            }
            return trial;
        }
        doubted = null;
        if (drift > 0) {
            shiftAll(drift * (time - trial.time.mean()), drift * (power - trial.power.mean()));
        } else if (!isNew) {
            trial.time.add(time);
            trial.power.add(power);
        }
        return trial;
    }

    /** Takes a sample that cannot be repeated at once, and believes it if it is surprising. */
    void revise(Trial trial, Batch sample) {
        double time = Math.log(sample.seconds());
        double power = Math.log(sample.watts());
        if (Math.abs(trial.time.surprise(time, mostNoise)) > 1) {
            trial.restart(time, power, 2);
        } else {
            trial.time.add(time);
            trial.power.add(power);
        }
    }

    private void holdBack(Trial trial, boolean upward, double time, double power, double elapsedSeconds) {
        if (doubted != trial || doubtIsUpward != upward) {
            // The change may have come in the middle of this first sample, so its figures are left out.
            doubted = trial;
            doubtIsUpward = upward;
            surprises = 1;
            surprisingSeconds = elapsedSeconds;
            surprisingTime = 0;
            surprisingPower = 0;
            return;
        }
        surprises++;
        surprisingSeconds += elapsedSeconds;
        surprisingTime += time;
        surprisingPower += power;
    }

    private void believe(Trial trial, boolean speaksForAll) {
        int samples = surprises - 1;
        double time = surprisingTime / samples;
        double power = surprisingPower / samples;
        // A single earlier sample may itself have been the outlier.
        if (speaksForAll && trial.time.weight() > 1.5) {
            double timeChange = time - trial.time.mean();
            double powerChange = power - trial.power.mean();
            double change = Math.max(Math.abs(timeChange), watchesPower ? Math.abs(powerChange) : 0);
            shiftAll(timeChange, powerChange);
            for (int i = 0; i < trials.size(); i++) {
                Trial other = trials.get(i);
                other.age(change / 2);
                other.looks = Math.max(0, other.looks - (change > LARGE_CHANGE ? 1 : 0));
            }
        }
        trial.restart(time, power, samples);
        doubted = null;
    }

    private void shiftAll(double timeChange, double powerChange) {
        level += timeChange;
        for (int i = 0; i < trials.size(); i++) {
            trials.get(i).time.shift(timeChange);
            trials.get(i).power.shift(powerChange);
        }
    }
}
