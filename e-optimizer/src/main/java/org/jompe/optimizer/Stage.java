package org.jompe.optimizer;

/** One stage in the life of a {@link Tuner}. */
sealed interface Stage permits WarmUp, Exploration, Watch {
    /** Returns the configuration to run now. */
    Configuration configuration();

    /** Takes an execution of {@link #configuration}, and returns the stage that follows, which is often this one. */
    Stage observe(Measurement measurement);
}
