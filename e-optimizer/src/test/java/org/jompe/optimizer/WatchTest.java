package org.jompe.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jompe.optimizer.Simulation.deadline;
import static org.jompe.optimizer.Simulation.param;
import static org.jompe.optimizer.Simulation.space;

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
        assertThat(simulation.run(200).shareMissing(0.030, 300)).isZero();

        simulation.seconds = at -> SECONDS[at.position(0)];
        assertThat(simulation.run(45).chosen(0)).isEqualTo(1);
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

    private static Simulation qualityUnder(double deadline, long seed) {
        Simulation simulation = new Simulation("Q : T < bound", space(param(4)), seed);
        simulation.periodSeconds = 1.0 / 30;
        simulation.seconds = at -> SECONDS[at.position(0)];
        simulation.tuner.setBounds(deadline(deadline));
        return simulation;
    }
}
