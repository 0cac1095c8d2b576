package org.jompe.lowered;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.jompe.lowered.Regions.run;

import org.jompe.Omp;
import org.jompe.team.ThreadContext;
import org.jompe.tuning.RegionSummary;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionKnobTest {
    private final FakeMachine machine = new FakeMachine();
    private final ThreadContext context = ThreadContext.current();
    private final int maxThreads = context.maxThreads();

    @AfterEach
    void everyKnobIsBack() {
        Omp.setNumThreads(maxThreads);
        Omp.setDynamic(true);
        assertThat(context.teamLimit()).isEqualTo(ThreadContext.NO_LIMIT);
        assertThat(context.cpu().isChargingWorkers()).isFalse();
        assertThat(machine.mhz()).isEqualTo(3000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 64})
    void aLoopThatDoesNotScaleEndsOnOneThreadAndOneThatDoesOnAll(int threads) {
        machine.hasCounter = true;
        Omp.setNumThreads(threads);
        RegionSite frugal = machine.site("E");
        RegionSite fast = machine.site("T");

        for (int i = 0; i < 600; i++) {
            run(frugal.prepare(), region -> machine.work(0.02, 5 + 5 * teamSize()));
            run(fast.prepare(), region -> machine.work(0.2 / teamSize(), 5 + 5 * teamSize()));
        }

        assertThat(machine.summary(0).choice().setting().threads()).isEqualTo(1);
        assertThat(machine.summary(1).choice().setting().threads()).isEqualTo(threads);
    }

    @Test
    void aRegionWithoutAResizableTeamHasNoThreadsKnob() {
        Omp.setNumThreads(8);
        RegionSite site = machine.site("E");

        for (int i = 0; i < 300; i++) {
            run(site.prepare(), region -> {
                assertThat(context.teamLimit()).isEqualTo(ThreadContext.NO_LIMIT);
                machine.work(0.02 / context.teamSizeFor(4, true), 10);
            });
        }

        assertThat(machine.summary(0).choice().setting().threads()).isZero();
    }

    @Test
    void teamsKeepTheirSizeWhileDynamicAdjustmentIsOff() {
        Omp.setNumThreads(8);
        Omp.setDynamic(false);
        RegionSite site = machine.site("E");

        for (int i = 0; i < 300; i++) {
            run(site.prepare(), region -> {
                assertThat(teamSize()).isEqualTo(8);
                machine.work(0.02, 5 + 5 * teamSize());
            });
        }

        assertThat(machine.summary(0).choice().setting().threads()).isZero();
    }

    @Test
    void aRegionThatRanOnceReportsItsTeam() {
        Omp.setNumThreads(8);

        run(machine.site("E").prepare(), region -> machine.work(1.0 / teamSize(), 10));

        assertThat(machine.summary(0).choice().setting().threads()).isEqualTo(8);
        assertThat(machine.summary(0).choice().settled()).isFalse();
    }

    @Test
    void anInnerRegionStaysWithinTheOuterOnesTeam() {
        Omp.setNumThreads(8);
        RegionSite outer = machine.site("T");
        RegionSite inner = machine.site("T");

        for (int i = 0; i < 600; i++) {
            run(outer.prepare(), region -> {
                int outerTeam = teamSize();
                run(inner.prepare(), nested -> assertThat(teamSize()).isLessThanOrEqualTo(outerTeam));
                assertThat(teamSize()).isEqualTo(outerTeam);
                machine.work(0.01 * outerTeam, 10);
            });
        }

        assertThat(machine.summary(0).choice().setting().threads()).isEqualTo(1);
    }

    /** The figures of the language's own example: 10 ms at 30 W, or 30 ms at 15 W, with 10 W idle. */
    @ParameterizedTest
    @CsvSource({"E, 3000", "E : T < 0.04, 1000"})
    void underADeadlineIdleEnergyMakesPacingBeatRacing(String objective, double mhz) {
        machine.hasCounter = true;
        machine.hasFrequency = true;
        RegionSite site = machine.site(objective);

        for (int i = 0; i < 200; i++) {
            long start = machine.nanos();
            run(
                    objective.contains(":") ? site.prepare().bound(0.04) : site.prepare(),
                    region -> machine.work(30 / machine.mhz(), machine.mhz() == 1000 ? 15 : 30));
            assertThat(machine.mhz()).as("between executions").isEqualTo(3000);
            machine.idle(0.04 - (machine.nanos() - start) / 1e9, 10);
        }

        assertThat(machine.summary(0).choice().setting().mhz()).isEqualTo(mhz);
    }

    @Test
    void aPowerBoundPicksTheFastestFrequencyWithinIt() {
        machine.hasCounter = true;
        machine.hasFrequency = true;
        RegionSite site = machine.site("T : P < 25");

        for (int i = 0; i < 300; i++) {
            run(site.prepare().bound(25), region -> machine.work(60 / machine.mhz(), machine.mhz() / 100));
        }

        RegionSummary summary = machine.summary(0);
        assertThat(summary.choice().setting().mhz()).isEqualTo(2000);
        assertThat(summary.bounds().get(0).missed()).isBetween(1L, 30L);
        assertThat(summary.bounds().get(0).kept()).isGreaterThan(270);
    }

    @Test
    void aFixedFrequencyIsNotSearchedAndOnlyTheOwnerSetsIt() {
        machine.hasFrequency = true;
        RegionSite outer = machine.site("E");
        RegionSite inner = machine.site("");

        for (int i = 0; i < 100; i++) {
            run(outer.prepare().frequency(1600), region -> {
                run(inner.prepare().frequency(1000), nested -> machine.work(0.02, 10));
                assertThat(machine.mhz()).isEqualTo(1500);
            });
        }

        assertThat(machine.knobWrites).isEqualTo(100);
        assertThat(machine.summary(1).choice().setting().mhz()).isNaN();
    }

    @Test
    void aKnobThatFailsIsLeftAlone() {
        machine.hasFrequency = true;
        machine.knobFails = true;
        RegionSite site = machine.site("E");

        for (int i = 0; i < 200; i++) {
            run(site.prepare(), region -> machine.work(0.02, 10));
        }

        assertThat(machine.knobWrites).isEqualTo(1);
        assertThat(machine.summary(0).choice().setting().mhz()).isNaN();
    }

    @Test
    void aFailedExecutionTeachesNothing() {
        machine.hasFrequency = true;
        RegionSite site = machine.site("T", "v");

        for (int i = 0; i < 300; i++) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> run(site.prepare().range(1, 2, 1).frequency(1000), region -> {
                        machine.work(0.02, 10);
                        throw new IllegalStateException();
                    }));
        }

        assertThat(machine.summary(0).failures()).isEqualTo(300);
        assertThat(machine.summary(0).choice().settled()).isFalse();
    }

    private int teamSize() {
        return context.teamSizeFor(0, true);
    }
}
