package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Runs configurations without judging them, until the JIT compiler has had time for their code. A param may select code
 * that has never run, so each setting needs its own turn, and a second one after the others have undone what the
 * compiler assumed.
 */
final class WarmUp implements Stage {
    private static final double DEFAULT_OWN_SECONDS = 0.12;
    private static final double DEFAULT_ELAPSED_SECONDS = 0.4;
    private static final double SETTING_SECONDS = 0.05;
    private static final double ALL_SETTINGS_SECONDS = 0.32;
    private static final int MOST_SETTINGS = 16;
    private static final int TURNS_EACH = 2;

    private final List<Configuration> configurations;
    private final double ownSecondsEach;
    private final double elapsedSecondsEach;
    private final Supplier<Stage> afterwards;
    private final double[] progress;
    private int turn;

    private WarmUp(
            List<Configuration> configurations,
            double ownSecondsEach,
            double elapsedSecondsEach,
            Supplier<Stage> afterwards) {
        this.configurations = configurations;
        this.ownSecondsEach = ownSecondsEach;
        this.elapsedSecondsEach = elapsedSecondsEach;
        this.afterwards = afterwards;
        this.progress = new double[configurations.size()];
    }

    /** Warms up the default configuration. */
    static Stage ofDefault(KnobSpace space, Supplier<Stage> afterwards) {
        return new WarmUp(
                List.of(space.defaultConfiguration()), DEFAULT_OWN_SECONDS, DEFAULT_ELAPSED_SECONDS, afterwards);
    }

    /** Warms up the other settings of the params, if there are any. */
    static Stage ofOtherSettings(KnobSpace space, Supplier<Stage> afterwards) {
        List<Configuration> others = space.otherSettings(space.defaultConfiguration());
        if (others.isEmpty()) {
            return afterwards.get();
        }
        List<Configuration> settings = new ArrayList<>(others.subList(0, Math.min(others.size(), MOST_SETTINGS)));
        settings.add(space.defaultConfiguration());
        double seconds = Math.min(SETTING_SECONDS, ALL_SETTINGS_SECONDS / settings.size());
        return new WarmUp(settings, seconds, seconds, afterwards);
    }

    @Override
    public Configuration configuration() {
        return configurations.get(turn % progress.length);
    }

    @Override
    public Stage observe(Measurement measurement) {
        progress[turn % progress.length] +=
                Math.max(measurement.seconds() / ownSecondsEach, measurement.elapsedSeconds() / elapsedSecondsEach);
        for (; turn < TURNS_EACH * progress.length; turn++) {
            int turnsBegun = turn / progress.length + 1;
            if (progress[turn % progress.length] * TURNS_EACH < turnsBegun) {
                return this;
            }
        }
        return afterwards.get();
    }
}
