package org.jompe.analysis.flags;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jompe.translator.files.InputException;

/**
 * The best flags, tried against the plain command on fresh runs. The runs that picked them flatter them, since the best
 * of many is partly the luckiest.
 */
record Verdict(Effect effect, Pairs runs, boolean isGain) {
    /** A smaller gain is not worth a flag, however sure it is. */
    static final double LEAST_GAIN = 0.01;

    /** With fewer, Student's test would lean too hard on the noise being normal. */
    static final int FEWEST_PAIRS = 6;

    private static final int MOST_PAIRS = 40;
    private static final double SUGGESTIVE = 0.1;

    /** Runs pairs until the lab's deadline, and tests once, at the end. Returns nothing if that gave too few. */
    static Optional<Verdict> on(FlagSet flags, Lab lab, Goal goal) throws InputException, InterruptedException {
        List<FlagSet> pair = List.of(flags, FlagSet.NONE);
        List<Run> runs = new ArrayList<>();
        for (int round = 0; round < MOST_PAIRS && lab.isSound(flags) && lab.fits(pair); round++) {
            runs.addAll(lab.round("confirming", round, pair));
        }
        var pairs = new Pairs(Run.samplesOf(flags, runs), Run.samplesOf(FlagSet.NONE, runs));
        if (!lab.isSound(flags) || pairs.with().size() < FEWEST_PAIRS) {
            return Optional.empty();
        }
        Effect effect = pairs.effectOf(flags, goal);
        return Optional.of(new Verdict(effect, pairs, effect.isSignificant() && effect.k(goal) <= 1 - LEAST_GAIN));
    }

    /** Returns whether the flags looked like a gain, and the budget ran out before that was sure. */
    boolean isCutShort(Goal goal) {
        return !isGain && effect.runs() < MOST_PAIRS && effect.p() <= SUGGESTIVE && effect.k(goal) <= 1 - LEAST_GAIN;
    }

    /** Returns the fewest runs that a verdict on these flags takes. */
    static List<FlagSet> leastRuns(FlagSet flags) {
        List<FlagSet> runs = new ArrayList<>(Collections.nCopies(FEWEST_PAIRS, flags));
        runs.addAll(Collections.nCopies(FEWEST_PAIRS, FlagSet.NONE));
        return runs;
    }
}
