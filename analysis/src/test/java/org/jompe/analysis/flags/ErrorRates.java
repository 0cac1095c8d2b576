package org.jompe.analysis.flags;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/**
 * How often whole studies err on seeded noise. Each count is of studies.
 *
 * @param choices those that found a level of a choice significant which does nothing
 * @param switches those that found such a switch significant
 * @param gains those that confirmed a gain
 * @param found those that found the switch -s1 significant
 */
record ErrorRates(int choices, int switches, int gains, int found) {
    static ErrorRates of(int studies, int switchCount, double budget, Rig.Noise noise, Map<String, Sample> effects)
            throws Exception {
        Predicate<Effect> isFalse = effect ->
                effect.isSignificant() && !effects.containsKey(effect.flags().toString());
        int choices = 0;
        int switches = 0;
        int gains = 0;
        int found = 0;
        for (int seed = 0; seed < studies; seed++) {
            Rig rig = Rig.of(seed, effects);
            rig.noise = noise;
            Study.Result result = rig.study(Rig.factors(switchCount), Goal.ENERGY, budget);
            List<Effect> main = result.factorial().map(Factorial::effects).orElse(List.of());
            choices += result.comparison().stream().anyMatch(isFalse) ? 1 : 0;
            switches += main.stream().anyMatch(isFalse) ? 1 : 0;
            gains += result.verdict().filter(Verdict::isGain).isPresent() ? 1 : 0;
            found += main.stream()
                            .anyMatch(effect -> effect.isSignificant()
                                    && effect.flags().toString().equals("-s1"))
                    ? 1
                    : 0;
        }
        return new ErrorRates(choices, switches, gains, found);
    }

    /** Prints the table of docs/flags.md. */
    public static void main(String[] arguments) throws Exception {
        int studies = 1000;
        Map<String, Sample> real =
                Map.of("-s0", new Sample(1.5, 1.5), "-s1", new Sample(0.97, 0.97), "-s2", new Sample(0.8, 0.8));
        for (Rig.Noise noise : Rig.Noise.values()) {
            System.out.printf(Locale.ROOT, "%s, no effects: %s%n", noise, of(studies, 16, 600, noise, Map.of()));
        }
        System.out.println("NORMAL, 1 switch: " + of(studies, 1, 100, Rig.Noise.NORMAL, Map.of()));
        System.out.println("NORMAL, 3 real effects: " + of(studies, 16, 600, Rig.Noise.NORMAL, real));
        System.out.println("NORMAL, 3 real effects, short: " + of(studies, 16, 120, Rig.Noise.NORMAL, real));
        for (Rig.Noise noise : Rig.Noise.values()) {
            System.out.println(noise + ", one effect of -3%: "
                    + of(studies, 4, 300, noise, Map.of("-s1", new Sample(0.97, 0.97))));
        }
    }
}
