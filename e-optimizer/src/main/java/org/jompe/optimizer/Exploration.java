package org.jompe.optimizer;

import org.jspecify.annotations.Nullable;

/**
 * Gets a search the samples that it asks for: first the default's, which weights refer to, and that of any earlier
 * choice; then the search's own; then those of the {@link PlayOff}.
 *
 * <p>A batch is looked at each time it has doubled. It ends at the first look if its configuration is hopeless, and
 * otherwise once it is precise or long.
 */
final class Exploration implements Stage {
    private static final int FIRST_LOOK_EXECUTIONS = 2;
    private static final double FIRST_LOOK_SECONDS = 0.003;
    private static final double PRECISE = 0.02;
    private static final double LONG_BATCH_SECONDS = 0.024;

    /** A long batch that is noisier than this goes on, up to 16 executions: it may be long only from pauses. */
    private static final double USABLE = 0.2;

    private static final int MOST_LOOKS_IF_LONG = 4;

    /** Executions so long that two of them average out what four shorter ones would. */
    private static final double VERY_LONG_BATCH_SECONDS = 2;

    /** A search that is out of time still gets this many samples, and one that is not gets no more than the most. */
    private static final int LEAST_SAMPLES = 24;

    private static final int MOST_SAMPLES = 200;

    /** The share of the effort that is not kept for the play-off. */
    private static final double SEARCH_SHARE = 0.75;

    private final Tuning tuning;
    private final Scoreboard scoreboard;
    private final @Nullable Configuration earlierChoice;
    private final Batch batch;
    private Configuration configuration;
    private @Nullable Search search;
    private int looks;

    Exploration(Tuning tuning, @Nullable Configuration earlierChoice) {
        this.tuning = tuning;
        this.scoreboard = tuning.newScoreboard();
        this.earlierChoice = earlierChoice;
        this.batch = tuning.newBatch();
        this.configuration = tuning.space().defaultConfiguration();
    }

    @Override
    public Configuration configuration() {
        return configuration;
    }

    @Override
    public Stage observe(Measurement measurement) {
        batch.add(measurement, 1);
        if (!batch.spans(FIRST_LOOK_EXECUTIONS << looks, FIRST_LOOK_SECONDS * (1 << looks))) {
            return this;
        }
        looks++;
        Sample sample = batch.summarise(configuration);
        if (!isEnough(sample)) {
            return this;
        }
        tuning.learnHeadroom(batch, sample);
        scoreboard.judgeUnder(tuning.conditions());
        batch.clear();
        looks = 0;
        if (search == null) {
            scoreboard.put(sample);
            return afterOpening();
        }
        search.learn(sample);
        return advance(search);
    }

    private boolean isEnough(Sample sample) {
        double elapsed = batch.elapsedSeconds();
        boolean usable = sample.noise() <= USABLE || looks >= MOST_LOOKS_IF_LONG;
        return elapsed >= VERY_LONG_BATCH_SECONDS
                || (looks > 1 && (sample.noise() <= PRECISE || (elapsed >= LONG_BATCH_SECONDS && usable)))
                || (scoreboard.size() > 0 && scoreboard.isHopeless(sample));
    }

    private Stage afterOpening() {
        if (scoreboard.defaultIsUnbeatable()) {
            return tuning.settle(scoreboard);
        }
        if (tuning.claimWarmUpOfSettings()) {
            return WarmUp.ofOtherSettings(tuning.space(), () -> new Exploration(tuning, earlierChoice));
        }
        if (earlierChoice != null && !scoreboard.has(earlierChoice)) {
            configuration = earlierChoice;
            return this;
        }
        return advance(tuning.newSearch(scoreboard));
    }

    private Stage advance(Search current) {
        search = current;
        Configuration next = isOutOfTime(current) ? null : current.next();
        if (next != null) {
            configuration = next;
            return this;
        }
        return current instanceof PlayOff
                ? tuning.settle(scoreboard)
                : advance(new PlayOff(tuning.space(), scoreboard));
    }

    private boolean isOutOfTime(Search current) {
        if (current instanceof PlayOff playOff) {
            return playOff.isBetweenRounds() && tuning.effortSpent() >= 1;
        }
        return scoreboard.size() >= (tuning.effortSpent() >= SEARCH_SHARE ? LEAST_SAMPLES : MOST_SAMPLES);
    }
}
