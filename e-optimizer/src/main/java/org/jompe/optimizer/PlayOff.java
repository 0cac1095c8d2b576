package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Measures the most promising configurations again, side by side, in rounds.
 *
 * <p>A search compares samples taken at different times, between which the JIT compiler, the load and the work have
 * moved on, and its winner is partly the luckiest sample. Within a round, all meet the same conditions. A configuration
 * drops out once it has looked hopeless twice running, so that one bad batch cannot rule out the best.
 */
final class PlayOff implements Search {
    private static final int MOST_ENTRANTS = 8;
    private static final int MOST_ROUNDS = 5;

    private final Scoreboard scoreboard;
    private final Map<Configuration, List<Sample>> results = new HashMap<>();
    private final Set<Configuration> lookedHopeless = new HashSet<>();
    private final List<Configuration> entrants = new ArrayList<>();
    private final List<Sample> round = new ArrayList<>();
    private int rounds;

    PlayOff(KnobSpace space, Scoreboard scoreboard) {
        this.scoreboard = scoreboard;
        chooseEntrants();
        // The default was measured first, when the code was coldest.
        if (!entrants.contains(space.defaultConfiguration())) {
            entrants.add(space.defaultConfiguration());
        }
    }

    @Override
    public @Nullable Configuration next() {
        return entrants.size() > 1 && rounds < MOST_ROUNDS ? entrants.get(round.size()) : null;
    }

    @Override
    public void learn(Sample sample) {
        round.add(sample);
        if (round.size() == entrants.size()) {
            scoreRound();
            round.clear();
            rounds++;
            chooseEntrants();
        }
    }

    /** Returns whether a round has just ended, so that stopping now wastes nothing. */
    boolean isBetweenRounds() {
        return rounds > 0 && round.isEmpty();
    }

    private void chooseEntrants() {
        entrants.clear();
        Configuration leader = scoreboard.leader().configuration();
        entrants.add(leader);
        for (Configuration candidate : scoreboard.byPromise()) {
            boolean droppedOut = false;
            if (scoreboard.isHopeless(scoreboard.get(candidate))) {
                droppedOut = !lookedHopeless.add(candidate);
            } else {
                lookedHopeless.remove(candidate);
            }
            if (!droppedOut && !candidate.equals(leader) && entrants.size() < MOST_ENTRANTS) {
                entrants.add(candidate);
            }
        }
    }

    private void scoreRound() {
        List<Sample> standings = new ArrayList<>();
        for (Sample sample : round) {
            List<Sample> history = results.computeIfAbsent(sample.configuration(), configuration -> new ArrayList<>());
            history.add(sample);
            standings.add(Sample.medianOf(history));
        }
        scoreboard.update(standings);
    }
}
