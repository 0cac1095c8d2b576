package org.jompe.lowered;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.jompe.lowered.Regions.run;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Regions that are short beside a transition, a tick or the clock itself. */
class RegionCadenceTest {
    private final FakeMachine machine = new FakeMachine();

    RegionCadenceTest() {
        machine.hasFrequency = true;
        machine.transitionSeconds = 200e-6;
    }

    @Test
    void aTrainOfBriefExecutionsKeepsItsFrequencyUntilItStops() {
        machine.hasCounter = true;
        RegionSite site = machine.site("E");
        Runnable execution =
                () -> run(site.prepare(), region -> machine.work(0.1 / machine.mhz(), machine.mhz() == 1500 ? 5 : 30));
        repeat(30_000, execution);
        assertThat(machine.summary(0).choice().setting().mhz()).isEqualTo(1500);
        machine.knobWrites = 0;

        repeat(1000, execution);
        assertThat(machine.knobWrites).isZero();
        assertThat(machine.passPeriod()).isTrue();
        assertThat(machine.mhz()).isEqualTo(1500);

        assertThat(machine.passPeriod()).isFalse();
        assertThat(machine.mhz()).isEqualTo(3000);
    }

    @Test
    void aFrequencyThatWasLeftSetIsNotTakenFromAnExecutionUnderWay() {
        RegionSite site = startTrain();

        run(site.prepare().frequency(1000), region -> {
            repeat(3, machine::passPeriod);
            assertThat(machine.mhz()).isEqualTo(1000);
        });
    }

    @Test
    void anotherRegionDoesNotInheritIt() {
        startTrain();

        run(machine.site("T").prepare(), region -> assertThat(machine.mhz()).isEqualTo(3000));
    }

    @Test
    void aFailureRestoresItAtOnce() {
        RegionSite site = startTrain();

        assertThatIllegalStateException()
                .isThrownBy(() -> run(site.prepare().frequency(1000), region -> {
                    throw new IllegalStateException();
                }));

        assertThat(machine.mhz()).isEqualTo(3000);
    }

    @Test
    void theCodeBetweenBriefExecutionsThatLieFarApartRunsAtFullSpeed() {
        RegionSite site = machine.site("");

        repeat(100, () -> {
            machine.work(0.003, 10);
            run(site.prepare().frequency(1000), region -> machine.work(50e-6, 10));
            assertThat(machine.mhz()).isEqualTo(3000);
        });
    }

    @ParameterizedTest
    @CsvSource({"E, 0.02, ESTIMATED", "E, 0.2, SIMULATED", "T : P < 20, 0.02, SIMULATED"})
    void theEstimateStandsInForACoarseCounterUnlessRealWattsAreBounded(
            String objective, double seconds, String source) {
        machine.hasFrequency = false;
        machine.hasCounter = true;
        machine.statedTickSeconds = 0.264;
        RegionSite site = machine.site(objective, "v");

        repeat(600, () -> {
            RegionExecution prepared = objective.contains("<") ? site.prepare().bound(20) : site.prepare();
            run(prepared.range(1, 2, 1), region -> machine.work(seconds / region.value(0, 0), 10));
        });

        assertThat(machine.summary(0).history().source().kind()).hasToString(source);
        assertThat(machine.summary(0).choice().settled()).isEqualTo(!objective.contains("<"));
        assertThat(machine.summary(0).energy().get(0).source().kind()).hasToString("SIMULATED");
    }

    @Test
    void aTotalOfFewerThanTenTicksIsEstimated() {
        machine.hasCounter = true;

        run(machine.site("E").prepare(), region -> machine.work(0.0015, 10));

        assertThat(machine.summary(0).joules())
                .isCloseTo(FakeMachine.ESTIMATE.joules(0.0015, 0.0015), withinPercentage(0.1));
    }

    @Test
    void aTinyRegionIsCountedExactlyAndTimedBySample() {
        machine.hasFrequency = false;
        RegionSite site = machine.site("T");

        repeat(600_000, () -> run(site.prepare(), region -> machine.work(1e-6, 10)));

        assertThat(machine.summary(0).executions()).isEqualTo(600_000);
        assertThat(machine.summary(0).seconds()).isCloseTo(0.6, withinPercentage(3));
        assertThat(machine.clockReads).isLessThan(500_000);
    }

    @Test
    void noMissOfATinyRegionsDeadlineGoesUncounted() {
        machine.hasFrequency = false;
        RegionSite site = machine.site("Q : T < 1e-4");

        for (int i = 1; i <= 300_000; i++) {
            double seconds = i % 10_000 == 0 ? 2e-4 : 1e-6;
            run(site.prepare().bound(1e-4), region -> machine.work(seconds, 10));
        }

        assertThat(machine.summary(0).bounds().get(0).missed()).isEqualTo(30);
    }

    private RegionSite startTrain() {
        RegionSite site = machine.site("");
        repeat(10, () -> run(site.prepare().frequency(1000), region -> machine.work(50e-6, 10)));
        assertThat(machine.mhz()).isEqualTo(1000);
        return site;
    }

    private static void repeat(int times, Runnable action) {
        for (int i = 0; i < times; i++) {
            action.run();
        }
    }
}
