package org.jompe.optimizer;

import org.jspecify.annotations.Nullable;

/** Decides which configurations to try. It records what it learns on the {@link Scoreboard} that it was made with. */
interface Search {
    /** Returns the configuration that it wants a sample of, or null once it is done. */
    @Nullable
    Configuration next();

    /** Takes the sample of the configuration that {@link #next} returned last. */
    void learn(Sample sample);
}
