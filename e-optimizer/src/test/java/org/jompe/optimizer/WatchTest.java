package org.jompe.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jompe.optimizer.Simulation.deadline;
import static org.jompe.optimizer.Simulation.param;
import static org.jompe.optimizer.Simulation.space;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** A settled region, in a world that changes. */
@PropertyDefaults(tries = 20)
class WatchTest {
    private static final double[] SECONDS = {0.040, 0.020, 0.008, 0.003};

    @Property(seed = "1")
    void aChangedBoundHoldsFromTheNextExecution(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed).settle();
        assertThat(simulation.step().position(0)).isEqualTo(1);

        simulation.tuner.setBounds(deadline(0.005));
        assertThat(simulation.step().position(0)).isEqualTo(3);

        simulation.tuner.setBounds(deadline(0.060));
        assertThat(simulation.step().position(0)).isEqualTo(0);
    }

    @Property(seed = "2")
    void aBoundThatMovesAtEveryEntryDoesNotKeepARegionSearching(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed);
        for (int i = 0; i < 1000; i++) {
            simulation.tuner.setBounds(deadline(simulation.random.nextDouble(0.026, 0.034)));
            simulation.step();
        }

        assertThat(simulation.history.subList(200, 1000).stream().filter(at -> at.position(0) == 1))
                .hasSizeGreaterThan(720);
    }

    @Property(seed = "3")
    void qualityFallsUnderLoadAndRisesAfterIt(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed).settle().run(100);

        simulation.seconds = at -> 2 * SECONDS[at.position(0)];
        assertThat(simulation.run(30).chosen(0)).isEqualTo(2);
        assertThat(simulation.run(200).shareMissing(0.030, 1000)).isLessThan(0.01);

        simulation.seconds = at -> SECONDS[at.position(0)];
        assertThat(simulation.run(45).chosen(0)).isEqualTo(1);
    }

    @Property(seed = "30")
    void ticksThatFallOnAShortRegionByChanceDoNotUnseatItsChoice(@ForAll long seed) {
        Simulation simulation = new Simulation("E", space(param(3)), seed, 0.001);
        simulation.seconds = at -> 13e-6;
        simulation.watts = at -> at.position(0) == 1 ? 20 : 30;
        simulation.settle();

        for (int look = 0; look < 70; look++) {
            simulation.history.clear();
            assertThat(simulation.run(10_000).chosen(0)).isEqualTo(1);
        }
    }

    @Property(seed = "4")
    void searchesAgainWhenTheChoiceKeepsMissingItsBound(@ForAll long seed) {
        Simulation simulation = new Simulation("E : T < bound", space(param(4)), seed);
        simulation.tuner.setBounds(deadline(0.0095));
        simulation.seconds = at -> at.position(0) == 2 ? 0.008 : 0.020;
        assertThat(simulation.settle().chosen(0)).isEqualTo(2);

        simulation.seconds = at -> at.position(0) == 1 ? 0.008 : 0.011;

        assertThat(simulation.run(200).chosen(0)).isEqualTo(1);
    }

    @Property(seed = "5")
    void searchesAgainWhenTheWorkChangesALot(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(Knob.threads(2)), seed);
        simulation.seconds = at -> at.position(0) == 1 ? 0.001 : 0.002;
        assertThat(simulation.settle().chosen(0)).isEqualTo(1);

        simulation.seconds = at -> at.position(0) == 1 ? 0.010 : 0.006;

        assertThat(simulation.run(100).chosen(0)).isZero();
    }

    @Property(seed = "6")
    void runsTheClosestAndStaysQuietWhenNothingMeetsTheBound(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.001, seed).settle();

        assertThat(simulation.tuner.boundsAreOutOfReach()).isTrue();
        assertThat(simulation.shareOf(0, 3, 5000)).isGreaterThan(0.95);
    }

    @Property(seed = "7")
    void aLoadThatKeepsChangingDoesNotKeepARegionSearching(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(param(4)), seed);
        simulation.seconds = at -> SECONDS[at.position(0)] * (simulation.executions / 100 % 2 == 0 ? 1 : 3);

        assertThat(simulation.run(600).shareOf(0, 3, 5000)).isGreaterThan(0.95);
    }

    @Property(seed = "8", tries = 1)
    void aShortRegionIsSeldomObservedOnceSettled(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(param(2)), seed);
        simulation.seconds = at -> 2e-6;
        assertThat(simulation.tuner.observationInterval()).isEqualTo(1);

        assertThat(simulation.settle().tuner.observationInterval()).isGreaterThan(100);
    }

    @Property(seed = "9")
    void qualityRisesAgainAfterALoadThatSparedShortExecutions(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed).settle().run(100);

        simulation.seconds = at -> (at.position(0) < 2 ? 2 : 1) * SECONDS[at.position(0)];
        assertThat(simulation.run(30).chosen(0)).isEqualTo(2);
        simulation.run(60);

        simulation.seconds = at -> SECONDS[at.position(0)];
        assertThat(simulation.run(90).chosen(0)).isEqualTo(1);
    }

    @Property(seed = "10")
    void qualityFollowsALoadThatDelaysOnlySomeExecutions(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed).settle().run(100);

        simulation.seconds = at -> SECONDS[at.position(0)] * (simulation.executions % 3 == 0 ? 2 : 1);
        assertThat(simulation.run(30).chosen(0)).isEqualTo(2);
        assertThat(simulation.shareMissing(0.030, 600)).isLessThan(0.01);

        simulation.seconds = at -> SECONDS[at.position(0)];
        assertThat(simulation.run(60).chosen(0)).isEqualTo(1);
    }

    @Property(seed = "11")
    void qualityFollowsALoadThatMakesEveryExecutionErratic(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed).settle().run(100);

        simulation.seconds = at -> SECONDS[at.position(0)] * simulation.random.nextDouble(1.3, 2.7);
        assertThat(simulation.run(30).chosen(0)).isGreaterThan(1);
        simulation.run(120);

        simulation.seconds = at -> SECONDS[at.position(0)];
        assertThat(simulation.run(300).chosen(0)).isEqualTo(1);
    }

    @Property(seed = "12")
    void aTeamGrowsBackAlthoughOneThreadNeverSawTheCompetitorLeave(@ForAll long seed) {
        Simulation simulation = new Simulation("T", space(Knob.threads(2)), seed);
        simulation.seconds = at -> at.position(0) == 1 ? 0.004 : 0.002;
        simulation.settle().run(100);

        simulation.seconds = at -> at.position(0) == 1 ? 0.004 : 0.009;
        assertThat(simulation.run(100).chosen(0)).isEqualTo(1);

        simulation.seconds = at -> at.position(0) == 1 ? 0.004 : 0.002;
        assertThat(simulation.run(1200).chosen(0)).isZero();
    }

    @Property(seed = "13")
    void aHalvedPowerBoundIsMetOnALargeMachine(@ForAll long seed) {
        Simulation simulation = Simulation.ofMachine("T : P < bound", seed);
        simulation.tuner.setBounds(Simulation.watts(180));
        simulation.settle().run(500);

        simulation.tuner.setBounds(Simulation.watts(90));

        assertThat(simulation.watts.applyAsDouble(simulation.run(700).tuner.choice()))
                .isBetween(80.0, 90.0);
    }

    @Property(seed = "14", tries = 1)
    void aSettledTunerAllocatesNothing(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed).settle().run(30_000);
        Tuner tuner = simulation.tuner;
        Measurement measurement = new Measurement(0, 0, 0, 0, 0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 3; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 2000; i++) {
                double seconds = SECONDS[tuner.configuration().position(0)] * (1 + i % 7 / 100.0);
                measurement.set(seconds, 10 * seconds, 1.0 / 30 - seconds, 0, 0);
                tuner.observe(tuner.configuration(), measurement);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    @Property(seed = "15")
    void qualityRisesAgainAfterACompetitorThatStalledEvenTheShortestExecutions(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed);
        simulation.seconds = at -> 0.016 / (1 << at.position(0));
        simulation.settle().run(100);

        simulation.seconds = at -> {
            double own = 0.016 / (1 << at.position(0));
            return own
                    + 0.03
                            * Math.floor(
                                    own / 0.008 * simulation.random.nextDouble(2) + simulation.random.nextDouble(0.7));
        };
        assertThat(simulation.run(15).shareOf(0, 0, 135)).isLessThan(0.2);

        simulation.seconds = at -> 0.016 / (1 << at.position(0));
        assertThat(simulation.run(300).chosen(0)).isZero();
    }

    @Property(seed = "16", tries = 5)
    void aRegionThatStartedUnderAHeavyLoadFindsItsBestQualityUnaided(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed);
        simulation.seconds = at -> 0.02 / (1 << at.position(0)) * (at.position(0) < 2 ? 5 : 1);
        assertThat(simulation.run(150).chosen(0)).isEqualTo(2);

        simulation.seconds = at -> 0.02 / (1 << at.position(0));

        assertThat(simulation.run(700).chosen(0)).isZero();
    }

    @Property(seed = "17", tries = 5)
    void reliefThatIsNoneDoesNotBreakTheDeadline(@ForAll long seed) {
        Simulation simulation = qualityUnder(0.030, seed).settle();

        double missed = 0;
        for (int i = 0; i < 100; i++) {
            simulation.tuner.noteRelief();
            missed += simulation.shareMissing(0.030, 20) / 100;
        }

        assertThat(missed).isLessThan(0.005);
    }

    private static Simulation qualityUnder(double deadline, long seed) {
        Simulation simulation = new Simulation("Q : T < bound", space(param(4)), seed);
        simulation.periodSeconds = 1.0 / 30;
        simulation.seconds = at -> SECONDS[at.position(0)];
        simulation.tuner.setBounds(deadline(deadline));
        return simulation;
    }
}
