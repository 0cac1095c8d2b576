package org.jompe.analysis.dvs.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jompe.analysis.dvs.outline.Span;
import org.jompe.analysis.dvs.profile.Boundness;
import org.jompe.analysis.dvs.profile.Figures;
import org.jompe.analysis.dvs.profile.Profile;
import org.jompe.analysis.dvs.profile.Region;
import org.jompe.analysis.dvs.profile.Setting;
import org.jompe.analysis.dvs.programme.Transition;
import org.jompe.analysis.dvs.store.Sources;
import org.jompe.platform.simulated.Model;
import org.junit.jupiter.api.Test;

/** Programs of phases in a row on the desktop's model, long enough for the start-up not to matter. */
class SelectionTest {
    private static final List<Model.Step> STEPS = Model.DESKTOP.steps();
    private static final int TOP = STEPS.size() - 1;
    private static final List<Setting> SETTINGS = STEPS.stream()
            .map(step -> new Setting(step.mhz() + " MHz", step.mhz(), "frequency(" + step.mhz() + ")"))
            .toList();

    private record Phase(double seconds, double beta) {
        double secondsAt(int step) {
            return seconds * (1 + beta * Boundness.slowing(SETTINGS, step));
        }
    }

    private final Random random = new Random(1);
    private long visits = 1;
    private double noise;

    @Test
    void oneRegionGetsTheLowestFrequencyThatKeepsTheLimit() {
        // 500 s × 0.1 × (3500 / f − 1) ≤ 50 s holds from 1750 MHz.
        assertThat(plan(single(0.2), new Phase(500, 0.1), new Phase(500, 1))).containsExactly("0-0 at 1900");
    }

    @Test
    void aSingleRegionMustHaveTheLeastShare() {
        Phase[] phases = {new Phase(150, 0), new Phase(850, 1)};
        assertThat(plan(single(0.2), phases)).isEmpty();
        assertThat(plan(single(0.1), phases)).containsExactly("0-0 at 1600");
    }

    @Test
    void transitionsCountAgainstTheLimit() {
        visits = 30_000;
        assertThat(plan(several(0.001), new Phase(500, 0), new Phase(500, 1))).isEmpty();
        assertThat(plan(several(0.0001), new Phase(500, 0), new Phase(500, 1))).containsExactly("0-0 at 1600");
    }

    @Test
    void severalRegionsAreSlowedAndNeighboursShareADirective() {
        assertThat(plan(several(1e-5), new Phase(200, 0), new Phase(200, 0), new Phase(400, 1), new Phase(200, 0)))
                .containsExactly("0-1 at 1600", "3-3 at 1600");
    }

    @Test
    void thePlanIsAsGoodAsAnyFrequencyForEachPhase() {
        for (int trial = 0; trial < 15; trial++) {
            Phase[] phases = randomPhases();
            double limit = 1.05 * total(phases, TOP, TOP, TOP)[0];
            double least = Double.POSITIVE_INFINITY;
            for (int all = 0; all < 16 * 16 * 16; all++) {
                double[] cost = total(phases, all % 16, all / 16 % 16, all / 256);
                least = cost[0] <= limit ? Math.min(least, cost[1]) : least;
            }

            double[] planned = total(phases, stepsOf(phases));
            assertThat(planned[0]).isLessThanOrEqualTo(limit);
            assertThat(planned[1]).isLessThanOrEqualTo(1.005 * least);
        }
    }

    @Test
    void noPlanSavesMoreThanTheGapSays() {
        double transitionSeconds = 4;
        for (int trial = 0; trial < 40; trial++) {
            Phase[] phases = randomPhases();
            double limit = 1.1 * total(phases, TOP, TOP, TOP)[0];
            double least = Double.POSITIVE_INFINITY;
            for (int all = 0; all < 16 * 16 * 16; all++) {
                int[] steps = {all % 16, all / 16 % 16, all / 256};
                long directives = IntStream.range(0, 3)
                        .filter(phase -> steps[phase] != TOP && (phase == 0 || steps[phase] != steps[phase - 1]))
                        .count();
                double changing = 2.0 * directives * transitionSeconds;
                double[] cost = total(phases, steps);
                least = cost[0] + changing <= limit ? Math.min(least, cost[1] + changing * watts(TOP)) : least;
            }
            Profile profile = profile(phases);
            List<Region> each = profile.regions().stream()
                    .filter(region -> region.sites().size() == 1)
                    .toList();

            Outcome outcome = new MultiRegion(new Forecast(profile, transitionSeconds), each)
                    .solve(limit, Duration.ofMinutes(1))
                    .orElseThrow();

            assertThat((1 - outcome.gap()) * outcome.cost().joules()).isLessThanOrEqualTo(least * (1 + 1e-6));
        }
    }

    @Test
    void aNoisyProfileSeldomBreaksTheLimit() {
        noise = 0.03;
        int broken = 0;
        double saved = 0;
        for (int trial = 0; trial < 40; trial++) {
            Phase[] phases = randomPhases();
            double[] before = total(phases, TOP, TOP, TOP);
            double[] after = total(phases, stepsOf(phases));
            broken += after[0] > 1.05 * before[0] ? 1 : 0;
            saved += (1 - after[1] / before[1]) / 40;
        }
        assertThat(broken).isLessThanOrEqualTo(2);
        assertThat(saved).isGreaterThan(0.04);
    }

    @Test
    void thePrintoutWarnsOnlyOfARunThatIsTooShortForTheStartUp() {
        // The plan costs next to no time, and 61 ms are 5% of 1.22 s.
        assertThat(printout(new Phase(0.1, 0), new Phase(0.1, 1)))
                .contains("breaks the limit: time +30.5%", "A run of 1.22 s or more keeps it");
        assertThat(printout(new Phase(1, 0), new Phase(1, 1))).doesNotContain("breaks the limit");
        assertThat(printout(new Phase(0.1, 1), new Phase(0.1, 1)))
                .contains("All code slowed alike, for comparison: nothing saves energy")
                .doesNotContain("breaks the limit");
    }

    private String printout(Phase... phases) {
        var text = new StringWriter();
        new SelectionPrintout(new Selection(profile(phases), single(0.2)), new PrintWriter(text)).print();
        return text.toString();
    }

    private Phase[] randomPhases() {
        return IntStream.range(0, 3)
                .mapToObj(phase -> new Phase(random.nextDouble(100, 500), Math.pow(random.nextDouble(), 2)))
                .toArray(Phase[]::new);
    }

    private int[] stepsOf(Phase[] phases) {
        int[] steps = {TOP, TOP, TOP};
        for (Choice choice : new Selection(profile(phases), several(1e-5)).chosen.choices()) {
            choice.region().sites().forEach(site -> steps[site] = choice.setting());
        }
        return steps;
    }

    private static double[] total(Phase[] phases, int... steps) {
        double[] cost = new double[2];
        for (int phase = 0; phase < phases.length; phase++) {
            cost[0] += phases[phase].secondsAt(steps[phase]);
            cost[1] += phases[phase].secondsAt(steps[phase]) * watts(steps[phase]);
        }
        return cost;
    }

    private static double watts(int step) {
        return Model.DESKTOP.idleWatts()
                + STEPS.get(step).sharedWatts()
                + STEPS.get(step).coreWatts();
    }

    private static Selection.Goal single(double leastShare) {
        return new Selection.Goal(0.05, leastShare, 1e-5, false);
    }

    private static Selection.Goal several(double transitionSeconds) {
        return new Selection.Goal(0.05, 0.2, transitionSeconds, true);
    }

    private List<String> plan(Selection.Goal goal, Phase... phases) {
        return new Selection(profile(phases), goal)
                .plan().directives().stream()
                        .map(directive -> directive.span().firstLine() + "-"
                                + directive.span().lastLine() + " at "
                                + directive.clause().replaceAll("\\D", ""))
                        .toList();
    }

    private Profile profile(Phase[] phases) {
        double[][] measured = new double[phases.length][];
        for (int index = 0; index < phases.length; index++) {
            Phase phase = phases[index];
            measured[index] = IntStream.rangeClosed(0, TOP)
                    .mapToDouble(step -> phase.secondsAt(step) * (1 + noise * random.nextGaussian()))
                    .toArray();
        }
        List<Region> regions = new ArrayList<>();
        List<Transition> transitions = new ArrayList<>();
        for (int first = 0; first < phases.length; first++) {
            transitions.add(new Transition(first, (first + 1) % phases.length, (double) visits));
            for (int last = first; last < phases.length; last++) {
                Set<Integer> sites = IntStream.rangeClosed(first, last).boxed().collect(Collectors.toSet());
                var span = new Span(0, first, last + 1, first, last, last > first);
                regions.add(
                        new Region("call", "p", "p", span, true, visits, sites, Set.of(), figures(measured, sites)));
            }
        }
        return new Profile(
                new Sources("UTF-8", List.of(new Sources.Entry("A.java", ""))),
                new Profile.Conditions("auto", "made up", SETTINGS, 0, 0, 0),
                regions.get(phases.length - 1).figures(),
                regions,
                transitions);
    }

    private static Figures figures(double[][] measured, Set<Integer> sites) {
        List<Double> seconds = IntStream.rangeClosed(0, TOP)
                .mapToObj(step ->
                        sites.stream().mapToDouble(site -> measured[site][step]).sum())
                .toList();
        List<Double> joules = IntStream.rangeClosed(0, TOP)
                .mapToObj(step -> watts(step) * seconds.get(step))
                .toList();
        return new Figures(seconds, joules, 1, Boundness.fit(SETTINGS, seconds).orElseThrow());
    }
}
