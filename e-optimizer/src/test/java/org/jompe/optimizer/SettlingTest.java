package org.jompe.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jompe.optimizer.Simulation.deadline;
import static org.jompe.optimizer.Simulation.param;
import static org.jompe.optimizer.Simulation.space;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** The first search, among what a live JVM does to measurements. */
@PropertyDefaults(tries = 20)
class SettlingTest {
    private static final double[] WORK = {2.0, 3.5, 1.3, 4.0, 2.5, 1.0, 3.0, 1.5};
    private static final int BEST = 5;
    private static final double FRAME = 1.0 / 30;

    @Property(seed = "1")
    void settlesWithinTheLanguagesLimitsAtAnyScale(@ForAll long seed) {
        for (double unit : new double[] {50e-6, 1e-3, 3e-3, 0.1, 5}) {
            Simulation simulation = new Simulation("T", space(param(8), Knob.threads(16)), seed);
            simulation.seconds = at -> unit * WORK[at.position(0)] * (0.5 + 8.0 / (16 - at.position(1)));

            assertThat(simulation.runOutTheAllowance().tuner.hasSettled()).isTrue();
            assertThat(simulation.shareOf(0, BEST, 2000)).as("unit %s", unit).isGreaterThanOrEqualTo(0.9);
        }
    }

    @Property(seed = "2")
    void isNotFooledByCodeThatHasYetToBeCompiled(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(param(8)), seed);
        double[] secondsRun = new double[WORK.length];
        simulation.seconds = at -> {
            int setting = at.position(0);
            double ownCode = secondsRun[setting] < 0.005 ? 20 : secondsRun[setting] < 0.030 ? 3 : 1;
            double sharedCode = 1 + 2 * Math.max(0, 1 - simulation.ownSeconds / 0.6);
            double seconds = 200e-6 * WORK[setting] * ownCode * sharedCode;
            secondsRun[setting] += seconds;
            return seconds;
        };

        assertThat(simulation.runOutTheAllowance().shareOf(0, BEST, 2000)).isGreaterThanOrEqualTo(0.9);
    }

    @Property(seed = "3")
    void isNotFooledByPauses(@ForAll long seed) {
        Simulation simulation = new Simulation("E", space(param(8)), seed);
        simulation.seconds = at -> 0.002 * WORK[at.position(0)];
        simulation.pauseSeconds = () -> simulation.random.nextInt(20) == 0 ? 0.03 : 0;

        assertThat(simulation.runOutTheAllowance().shareOf(0, BEST, 2000)).isGreaterThanOrEqualTo(0.9);
    }

    @Property(seed = "4")
    void isNotFooledByWorkThatAlternates(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(param(8)), seed);
        simulation.seconds = at -> 0.002 * WORK[at.position(0)] * (simulation.executions % 2 == 0 ? 1 : 3);

        assertThat(simulation.runOutTheAllowance().shareOf(0, BEST, 2000)).isGreaterThanOrEqualTo(0.9);
    }

    @Property(seed = "5")
    void isNotFooledByAMeterThatTicksMoreSlowlyThanTheRegionRuns(@ForAll long seed) {
        Simulation simulation = new Simulation("E", space(param(8)), seed, 0.001);
        simulation.seconds = at -> 70e-6;
        simulation.watts = at -> 10 * WORK[at.position(0)];

        assertThat(simulation.runOutTheAllowance().shareOf(0, BEST, 20_000)).isGreaterThanOrEqualTo(0.9);
    }

    @Property(seed = "6")
    void keepsTheDefaultWhereNoKnobMatters(@ForAll long seed) {
        Simulation simulation = new Simulation("E", space(param(4), Knob.threads(4)), seed);
        simulation.noise = 0.01;

        assertThat(simulation.settle().tuner.choice()).hasToString("[0, 0]");
    }

    @Property(seed = "7")
    void neverLowersTheQualityWhileTheDefaultMeetsAllThatIsAsked(@ForAll long seed) {
        for (String objective : List.of("Q : T < bound", ": T < bound")) {
            Simulation simulation = new Simulation(objective, space(param(4), Knob.threads(4)), seed);
            simulation.tuner.setBounds(deadline(FRAME));

            assertThat(simulation.run(3000).history).allMatch(at -> at.position(0) == 0 && at.position(1) == 0);
        }
    }

    @Property(seed = "8")
    void aPlayerSettlesOnTheCheapestScalingInFourSeconds(@ForAll long seed) {
        Simulation simulation = player(seed, 2, 1);

        assertThat(simulation.settle().executions).isLessThanOrEqualTo(120);
        assertThat(simulation.shareOf(0, 2, 1000)).isGreaterThanOrEqualTo(0.9);
    }

    @Property(seed = "9")
    void aPlayerOnALargeMachineSettlesAboutAsSoonAndKeepsTime(@ForAll long seed) {
        Simulation simulation = player(seed, 128, 16);

        assertThat(simulation.settle().executions).isLessThanOrEqualTo(135);
        assertThat(simulation.run(120).shareMissing(FRAME, 1000)).isLessThan(0.02);
    }

    @Property(seed = "10")
    void aDeadlineHoldsForTheHeavyPicturesToo(@ForAll long seed) {
        Simulation simulation = new Simulation("Q : T < frame", space(param(4)), seed);
        simulation.periodSeconds = FRAME;
        simulation.tuner.setBounds(deadline(FRAME));
        simulation.seconds = at -> 0.024 / (1 + at.position(0)) * (simulation.executions % 12 == 0 ? 3 : 1);

        assertThat(simulation.run(180).shareMissing(FRAME, 1000)).isLessThan(0.01);
        assertThat(simulation.chosen(0)).isEqualTo(2);
    }

    @Property(seed = "11")
    void aDeadlineHoldsFor99PercentOfNoisyExecutions(@ForAll long seed) {
        Simulation simulation = Simulation.ofMachine("E : T < bound", seed);
        simulation.noise = 0.1;
        simulation.tuner.setBounds(deadline(0.009));

        assertThat(simulation.run(1000).shareMissing(0.009, 10_000)).isLessThan(0.01);
        assertThat(simulation.joules(simulation.tuner.choice())).isLessThan(0.75);
    }

    @Property(seed = "12")
    void aDeadlineHoldsForAHeavyPictureInFifty(@ForAll long seed) {
        Simulation simulation = new Simulation("Q : T < frame", space(param(4)), seed);
        simulation.periodSeconds = FRAME;
        simulation.tuner.setBounds(deadline(FRAME));
        simulation.seconds = at -> 0.024 / (1 + at.position(0)) * (simulation.executions % 50 == 0 ? 3 : 1);

        assertThat(simulation.run(300).shareMissing(FRAME, 3000)).isLessThan(0.01);
    }

    @Property(seed = "13")
    void aRarePauseCostsNoQuality(@ForAll long seed) {
        Simulation simulation = new Simulation("Q : T < frame", space(param(4)), seed);
        simulation.periodSeconds = FRAME;
        simulation.tuner.setBounds(deadline(FRAME));
        simulation.seconds = at -> 0.024 / (1 + at.position(0)) + (simulation.executions % 400 == 399 ? 0.02 : 0);

        assertThat(simulation.shareOf(0, 0, 3000)).isGreaterThan(0.95);
    }

    @Property(seed = "14")
    void isNotFooledByAFrequencyThatTakesLongerToChangeThanTheRegionRuns(@ForAll long seed) {
        double[] mhz = {3000, 2500, 2000, 1500, 1000};
        double[] watts = {40, 25, 14, 12, 10};
        Simulation simulation = new Simulation("E", space(Knob.frequency(mhz, 0.01)), seed);
        int[] askedAndActual = {0, 0};
        double[] askedAt = {0};
        simulation.seconds = at -> {
            askedAt[0] = at.position(0) == askedAndActual[0] ? askedAt[0] : simulation.ownSeconds;
            askedAndActual[0] = at.position(0);
            askedAndActual[1] = simulation.ownSeconds - askedAt[0] >= 0.01 ? at.position(0) : askedAndActual[1];
            return 0.5 / mhz[askedAndActual[1]];
        };
        simulation.watts = at -> watts[askedAndActual[1]];

        assertThat(simulation.settle().chosen(0)).isEqualTo(2);
    }

    @Property(seed = "15")
    void aLoopThatDoesNotScaleEndsOnOneThreadOfMany(@ForAll long seed) {
        for (int threads : new int[] {2, 3, 7, 64}) {
            Simulation simulation = new Simulation("E", space(Knob.threads(threads)), seed);
            simulation.watts = at -> 10 + 5 * (threads - at.position(0));

            assertThat(simulation.runOutTheAllowance().shareOf(0, threads - 1, 2000))
                    .isGreaterThanOrEqualTo(0.9);
        }
    }

    @Property(seed = "16")
    void findsTheBestOfSettingsThatLieCloseInHeavyNoise(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(param(8)), seed);
        simulation.noise = 0.2;
        simulation.seconds = at -> 0.002 * (at.position(0) == BEST ? 0.8 : 1);

        assertThat(simulation.runOutTheAllowance().shareOf(0, BEST, 2000)).isGreaterThanOrEqualTo(0.9);
    }

    @Property(seed = "17", tries = 5)
    void aFewLargeInputsKeepTheirTeamAmongManySmallOnes(@ForAll long seed) {
        Simulation simulation = withLargeInputs(seed).run(10_000);

        assertThat(16 - simulation.chosen(0)).isGreaterThan(10);
    }

    @Property(seed = "18", tries = 5)
    void aLaterProcessKnowsThatTheWorkIsUneven(@ForAll long seed) {
        Learned learned = withLargeInputs(seed).run(10_000).tuner.learned();
        Simulation later = withLargeInputs(seed);

        assertThat(later.tuner.resume(learned)).isTrue();
        assertThat(later.shareOf(0, 15, 6000)).isZero();
    }

    @Property(seed = "19", tries = 5)
    void aSettingPaysForTheWorkThatItPutsOff(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(param(2)), seed);
        simulation.seconds = at -> at.position(0) == 0 ? 0.002 : simulation.executions % 10 == 0 ? 0.06 : 0.001;

        assertThat(simulation.run(36_000).shareOf(0, 0, 2000)).isGreaterThan(0.95);
    }

    @Property(seed = "20", tries = 5)
    void theOddHeavyInputDoesNotPutOffSettling(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(param(8)), seed);
        simulation.seconds = at -> 0.002 * WORK[at.position(0)] * (simulation.executions % 12 == 0 ? 40 : 1);

        assertThat(simulation.runOutTheAllowance().shareOf(0, BEST, 2000)).isGreaterThanOrEqualTo(0.9);
    }

    /** One thread is best for nine executions in ten, and takes eight times as long for them all. */
    private static Simulation withLargeInputs(long seed) {
        Simulation simulation = new Simulation("T", space(Knob.threads(16)), seed);
        simulation.seconds = at -> {
            int threads = 16 - at.position(0);
            return (simulation.random.nextInt(10) == 0 ? 0.01 : 20e-6) / threads + (threads > 1 ? 50e-6 : 0);
        };
        return simulation;
    }

    /** Scaling 1 to 3 under {@code E : T < 1 / fps}, with a heavy picture in every twelve and a slow first second. */
    private static Simulation player(long seed, int threads, int frequencies) {
        KnobSpace space = new KnobSpace(List.of(param(8), Knob.threads(threads), Knob.frequency(frequencies)), 2);
        Simulation simulation = new Simulation("E : T < frame", space, seed);
        simulation.periodSeconds = FRAME;
        simulation.idleWatts = 10;
        simulation.tuner.setBounds(deadline(FRAME));
        simulation.seconds = at -> {
            double work =
                    (0.001 + 0.008 / Math.pow(1 + at.position(0), 2)) * (simulation.executions % 12 == 0 ? 2.5 : 1);
            double warmth = 1 + 3 * Math.max(0, 1 - simulation.executions / 30.0);
            return work * warmth * (0.2 + 0.8 / (threads - at.position(1))) / speed(at, frequencies);
        };
        simulation.watts = at -> 10 + 3 * (threads - at.position(1)) * Math.pow(speed(at, frequencies), 2);
        return simulation;
    }

    private static double speed(Configuration at, int frequencies) {
        return 1 - 0.7 * at.position(2) / frequencies;
    }
}
