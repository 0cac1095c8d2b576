package org.jompe.optimizer;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The search of Alessi et al., "Application-Level Energy Awareness for OpenMP", Figure 3: a fixed number of random
 * picks, and then hill climbing over all knobs from the best so far, until no neighbour is better.
 *
 * <p>The paper does not say what a neighbour is. Here it is one stride along one knob, where the stride starts at a
 * quarter of the knob and halves down to one position, so that 128 threads take a few samples more than 4 do. A param
 * with few values may be a choice of algorithms in no order, so at the start and at the end of the climb each of its
 * values is a neighbour.
 */
final class PaperSearch implements Search {
    /** The paper's THRESHOLD. */
    static final int RANDOM_PICKS = 10;

    private static final int DRAWS_PER_PICK = 16;
    private static final int FIRST_DIVISOR = 4;

    private final KnobSpace space;
    private final Scoreboard scoreboard;
    private final SplittableRandom random;
    private int picks;
    private boolean striding;
    private long divisor = FIRST_DIVISOR;

    PaperSearch(KnobSpace space, Scoreboard scoreboard, SplittableRandom random) {
        this.space = space;
        this.scoreboard = scoreboard;
        this.random = random;
    }

    @Override
    public @Nullable Configuration next() {
        Configuration pick = picks++ < RANDOM_PICKS ? randomPick() : null;
        return pick != null ? pick : climb();
    }

    @Override
    public void learn(Sample sample) {
        scoreboard.put(sample);
    }

    /** Returns null where the space is so small that draws find nothing new. */
    private @Nullable Configuration randomPick() {
        for (int draw = 0; draw < DRAWS_PER_PICK; draw++) {
            Configuration pick = space.randomConfiguration(random);
            if (!scoreboard.has(pick)) {
                return pick;
            }
        }
        return null;
    }

    private @Nullable Configuration climb() {
        Configuration best = scoreboard.leader().configuration();
        Configuration neighbour = striding ? null : firstUntried(space.otherSettings(best));
        while (neighbour == null) {
            striding = true;
            neighbour = firstUntried(space.steps(best, divisor));
            if (neighbour == null) {
                if (space.isFinest(divisor)) {
                    return firstUntried(space.otherSettings(best));
                }
                divisor *= 2;
            }
        }
        return neighbour;
    }

    private @Nullable Configuration firstUntried(List<Configuration> candidates) {
        for (Configuration candidate : candidates) {
            if (!scoreboard.has(candidate)) {
                return candidate;
            }
        }
        return null;
    }
}
