package org.jompe.optimizer;

import java.util.SplittableRandom;

/** The searches that a {@link Tuner} can run. Users name them in lower case. */
public enum SearchKind {
    /** Random picks and then hill climbing, as in Figure 3 of the OpenMPE paper. */
    PAPER;

    /** The search that runs unless another is named. */
    public static final SearchKind DEFAULT = PAPER;

    /** Starts a search on a scoreboard that holds at least the default's sample. */
    Search start(KnobSpace space, Scoreboard scoreboard, SplittableRandom random) {
        return switch (this) {
            case PAPER -> new PaperSearch(space, scoreboard, random);
        };
    }
}
