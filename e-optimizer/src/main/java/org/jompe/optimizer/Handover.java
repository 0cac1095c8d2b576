package org.jompe.optimizer;

import java.util.ArrayList;
import java.util.List;

/** Turns what a tuner knows into {@link Learned}, and back. */
final class Handover {
    /** However often a configuration was measured before, a few new samples can move it. */
    private static final double MOST_WEIGHT = 16;

    private Handover() {}

    static Learned save(Tuning tuning, Configuration choice) {
        List<Learned.Entry> entries = new ArrayList<>();
        for (Trial trial : tuning.ledger.trials()) {
            entries.add(new Learned.Entry(
                    trial.configuration.positions(),
                    trial.forecast.time.value(),
                    trial.forecast.power.value(),
                    trial.time.weight()));
        }
        Judge judge = tuning.judge;
        return new Learned(
                subject(tuning),
                tuning.space.qualityLimit(),
                judge.bounds().toBounds(),
                choice.positions(),
                entries,
                Math.sqrt(tuning.ledger.timeNoise.variance()),
                Math.sqrt(tuning.ledger.powerNoise.variance()),
                judge.headroom.factor(),
                judge.pace.isPaced(),
                judge.pace.seconds(),
                judge.idleWatts(),
                tuning.patience.searchExecutions(),
                tuning.heavyInterval);
    }

    static boolean fits(Tuning tuning, Learned learned) {
        return learned.subject().equals(subject(tuning))
                && configuration(learned.entries().get(0).positions()).equals(tuning.space.defaultConfiguration());
    }

    /** Fills a new tuning with all that is legal in its space, and returns the trial to begin with. */
    static Trial restore(Tuning tuning, Learned learned) {
        Ledger ledger = tuning.ledger;
        ledger.timeNoise.assume(Statistics.square(learned.timeNoise()));
        ledger.powerNoise.assume(Statistics.square(learned.powerNoise()));
        for (Learned.Entry entry : learned.entries()) {
            Configuration configuration = configuration(entry.positions());
            if (tuning.space.contains(configuration) && ledger.find(configuration) == null) {
                double weight = Math.min(MOST_WEIGHT, entry.weight());
                ledger.open(configuration, Math.log(entry.seconds()), Math.log(entry.watts()), weight);
            }
        }
        Judge judge = tuning.judge;
        Bounds bounds = learned.bounds();
        judge.bounds().set(bounds.seconds(), bounds.watts(), bounds.joules());
        judge.setIdleWatts(learned.idleWatts());
        judge.headroom.assume(learned.headroom());
        judge.pace.assume(learned.paced(), learned.paceSeconds());
        judge.refresh();
        tuning.patience.searchEnded(learned.searchExecutions());
        Trial choice = ledger.find(configuration(learned.choice()));
        return choice != null ? choice : judge.best(ledger.trials(), tuning.temper.caution(), 0);
    }

    private static String subject(Tuning tuning) {
        return tuning.objective + " over " + tuning.space.knobs();
    }

    private static Configuration configuration(List<Integer> positions) {
        int[] unboxed = new int[positions.size()];
        for (int i = 0; i < unboxed.length; i++) {
            unboxed[i] = positions.get(i);
        }
        return Configuration.of(unboxed);
    }
}
