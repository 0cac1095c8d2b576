package org.jompe.lowered;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.jompe.lowered.FakeMachine.ESTIMATE;
import static org.jompe.lowered.Regions.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jompe.platform.meter.Source;
import org.jompe.tuning.RegionSummary;
import org.junit.jupiter.api.Test;

class RegionMeteringTest {
    private final FakeMachine machine = new FakeMachine();

    @Test
    void theOwnerIsCountedAndANestedRegionIsEstimatedFromItsOwnTime() {
        machine.hasCounter = true;
        RegionSite outer = machine.site("E");
        RegionSite inner = machine.site("E");

        run(outer.prepare(), region -> {
            machine.work(2, 100);
            run(inner.prepare(), nested -> {
                machine.work(0.5, 100);
                machine.idle(0.5, 100);
            });
        });

        assertEnergy(machine.summary(0), Source.Kind.SIMULATED, 300);
        assertEnergy(machine.summary(1), Source.Kind.ESTIMATED, ESTIMATE.joules(0.5, 1));
        assertThat(machine.summary(0).cpuSeconds()).isCloseTo(2.5, withinPercentage(0.01));
    }

    @Test
    void concurrentExecutionsAreNeverChargedEachOthersEnergy() {
        machine.hasCounter = true;
        RegionSite first = machine.site("E");
        RegionSite second = machine.site("E");

        run(first.prepare(), region -> {
            machine.work(1, 100);
            onAnotherThread(() -> run(second.prepare(), beside -> machine.work(2, 1000)))
                    .join();
        });

        assertEnergy(machine.summary(0), Source.Kind.ESTIMATED, ESTIMATE.joules(1, 3));
        assertEnergy(machine.summary(1), Source.Kind.ESTIMATED, ESTIMATE.joules(2, 2));
    }

    @Test
    void aStalledCounterGivesWayToTheEstimate() {
        machine.hasCounter = true;
        RegionSite site = machine.site("E", "v");

        for (int i = 0; i < 300; i++) {
            run(site.prepare().range(1, 3, 1), region -> machine.work(0.6 / region.value(0, 0), 0));
        }

        RegionSummary summary = machine.summary(0);
        assertEnergy(summary, Source.Kind.ESTIMATED, ESTIMATE.joules(summary.seconds(), summary.seconds()));
        assertThat(summary.choice().setting().quality()).isEqualTo(2);
    }

    @Test
    void aRegionShorterThanATickIsTunedAndTotalledWhileSeldomReadingTheMeter() {
        machine.hasCounter = true;
        RegionSite site = machine.site("E", "v");
        Runnable execution =
                () -> run(site.prepare().range(1, 3, 1), it -> machine.work(13e-6, it.value(0, 0) == 2 ? 20 : 30));
        for (int i = 0; i < 100_000; i++) {
            execution.run();
        }
        machine.meterReads = 0;

        for (int i = 0; i < 100_000; i++) {
            execution.run();
        }

        RegionSummary summary = machine.summary(0);
        assertThat(summary.choice().setting().quality()).isEqualTo(1);
        assertThat(summary.executions()).isEqualTo(200_000);
        assertThat(summary.cpuSeconds()).isCloseTo(2.6, withinPercentage(0.01));
        // Reading at each execution would take 200,000. Watching takes 7,000, and a second search up to 17,000.
        assertThat(machine.meterReads).isLessThan(30_000);
    }

    @Test
    void aShortRegionThatTurnsLongIsNoticedAtOnce() {
        RegionSite site = machine.site("Q : T < 0.03", "v");
        for (int i = 0; i < 200_100; i++) {
            double seconds = i < 200_000 ? 1e-6 : 0.04;
            run(site.prepare().bound(0.03).range(1, 2, 1), it -> machine.work(seconds / it.value(0, 0), 10));
        }

        assertThat(machine.summary(0).choice().setting().quality()).isEqualTo(1);
    }

    @Test
    void aThreadWithoutACpuClockIsTakenToBeBusy() {
        machine.hasCpuClock = false;

        run(machine.site("E").prepare(), region -> machine.work(2, 10));

        assertEnergy(machine.summary(0), Source.Kind.ESTIMATED, ESTIMATE.joules(2, 2));
    }

    @Test
    void missedDeadlinesAreCountedAndBoundsOutOfReachAreNamed() {
        RegionSite site = machine.site("E : T < 0.01; Q < 2", "v");

        for (int i = 0; i < 200; i++) {
            run(site.prepare().bound(0.01).bound(2).range(1, 8, 1), it -> machine.work(0.04 / it.value(0, 0), 10));
        }

        RegionSummary summary = machine.summary(0);
        assertThat(summary.bounds()).extracting(RegionSummary.Bound::missed).containsExactly(200L, 0L);
        assertThat(summary.choice().outOfReach()).isTrue();
        assertThat(summary.choice().setting().quality()).isEqualTo(1);
    }

    @Test
    void recursionKeepsEachExecutionsValueAndCountsTimeOnce() {
        recurse(machine.site("T", "v"), 100);

        assertThat(machine.summary(0).executions()).isEqualTo(100);
        assertThat(machine.summary(0).seconds()).isCloseTo(1, withinPercentage(0.01));
    }

    @Test
    void aStackOverflowGivesTheMeterBack() {
        machine.hasCounter = true;
        RegionSite endless = machine.site("T");
        RegionSite later = machine.site("E");
        run(endless.prepare(), region -> {});

        assertThatThrownBy(() -> overflow(endless, Integer.MAX_VALUE)).isInstanceOf(StackOverflowError.class);
        run(later.prepare(), region -> machine.work(1, 50));

        assertEnergy(machine.summary(1), Source.Kind.SIMULATED, 50);
    }

    @Test
    void eachOfManyThreadsGetsValuesWithinItsOwnBounds() {
        machine.hasCounter = true;
        machine.hasFrequency = true;
        RegionSite site = machine.site("E : T < t; Q < q", "v");
        List<CompletableFuture<Void>> threads = new ArrayList<>();

        for (int thread = 0; thread < 7; thread++) {
            int limit = 1 + thread % 3;
            double deadline = 0.001 * (1 + thread);
            threads.add(onAnotherThread(() -> {
                for (int i = 0; i < 5000; i++) {
                    run(site.prepare().bound(deadline).bound(limit).range(1, 8, 1), region -> {
                        int value = region.value(0, 0);
                        machine.work(0.004 / value, 10);
                        assertThat(region.value(0, 0)).isEqualTo(value).isBetween(1, limit);
                    });
                }
            }));
        }
        threads.forEach(CompletableFuture::join);

        assertThat(machine.summary(0).executions()).isEqualTo(35_000);
        machine.passPeriod();
        machine.passPeriod();
        assertThat(machine.mhz()).isEqualTo(3000);
    }

    private void recurse(RegionSite site, int depth) {
        run(site.prepare().range(depth, depth, 1), region -> {
            machine.work(0.01, 10);
            if (depth > 1) {
                recurse(site, depth - 1);
            }
            assertThat(region.value(0, 0)).isEqualTo(depth);
        });
    }

    private static void overflow(RegionSite site, int depth) {
        if (depth > 0) {
            run(site.prepare(), region -> overflow(site, depth - 1));
        }
    }

    private static CompletableFuture<Void> onAnotherThread(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }

    private static void assertEnergy(RegionSummary summary, Source.Kind kind, double joules) {
        assertThat(summary.energy()).extracting(part -> part.source().kind()).containsExactly(kind);
        assertThat(summary.joules()).isCloseTo(joules, withinPercentage(0.1));
    }
}
