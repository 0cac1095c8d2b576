package org.jompe.analysis.flags;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * What some flags do to a program.
 *
 * @param runs how many runs had the flags
 * @param ratios time and energy with the flags, over those without
 * @param margin the factor within which the goal's true ratio lies, or {@code NaN}
 * @param p the test's p-value for the goal
 * @param adjustedP the same, corrected for the number of flags that were tested together
 */
record Effect(FlagSet flags, int runs, Sample ratios, double margin, double p, double adjustedP) {
    /** The chance that a whole family of flags which do nothing shows any significant effect. */
    static final double RISK = 0.01;

    /** Tests a family of flags, whose contrasts do not depend on each other. */
    static List<Effect> of(List<FlagSet> family, Goal goal, Function<FlagSet, Contrast> contrast) {
        return of(family, goal, contrast, (flags, established) -> contrast.apply(flags));
    }

    /**
     * Tests a family of flags by Holm's method: the clearest first, each corrected for the number still open.
     *
     * @param estimated gives the contrast from which an effect's size is taken
     * @param tested gives the one to test, given the flags that have been found significant so far
     * @return the effects, from the best for the goal to the worst
     */
    static List<Effect> of(
            List<FlagSet> family,
            Goal goal,
            Function<FlagSet, Contrast> estimated,
            BiFunction<FlagSet, List<FlagSet>, Contrast> tested) {
        Set<FlagSet> open = new LinkedHashSet<>(family);
        List<FlagSet> established = new ArrayList<>();
        List<Effect> effects = new ArrayList<>();
        List<Map.Entry<FlagSet, Double>> tests = new ArrayList<>();
        double adjusted = 0;
        while (!open.isEmpty()) {
            if (adjusted <= RISK) {
                tests.clear();
                open.forEach(flags -> tests.add(
                        Map.entry(flags, tested.apply(flags, established).p(goal))));
            }
            Map.Entry<FlagSet, Double> clearest = Collections.min(tests, Map.Entry.comparingByValue());
            FlagSet flags = clearest.getKey();
            adjusted = Math.min(1, Math.max(adjusted, clearest.getValue() * open.size()));
            Contrast contrast = estimated.apply(flags);
            double margin = contrast.margin(goal, RISK / family.size());
            effects.add(new Effect(
                    flags, contrast.with().size(), contrast.ratios(), margin, clearest.getValue(), adjusted));
            tests.remove(clearest);
            open.remove(flags);
            established.add(flags);
        }
        effects.sort(comparingDouble(effect -> effect.k(goal)));
        return effects;
    }

    /** Returns kE, kT or kP: the factor by which the flags scale energy, time or power. */
    double k(Goal goal) {
        return goal.of(ratios);
    }

    boolean isSignificant() {
        return adjustedP <= RISK;
    }

    boolean helps(Goal goal) {
        return isSignificant() && k(goal) < 1;
    }
}
