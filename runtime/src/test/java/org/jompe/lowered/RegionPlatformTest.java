package org.jompe.lowered;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;
import static org.jompe.lowered.Regions.run;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jompe.Omp;
import org.jompe.optimizer.SearchKind;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.PlatformOptions;
import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.MeterChoice;
import org.jompe.platform.meter.Source;
import org.jompe.platform.simulated.Model;
import org.jompe.platform.simulated.Simulation;
import org.jompe.platform.simulated.Workload;
import org.jompe.team.ThreadContext;
import org.jompe.tuning.Machine;
import org.jompe.tuning.RegionSummary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Regions on the platform's own knobs, over a temporary /sys or a simulation. */
class RegionPlatformTest {
    private final FakeMachine machine = new FakeMachine();

    @TempDir
    Path root;

    @Test
    void aRegionDoesNotWaitForDiscovery() {
        List<Runnable> pending = new ArrayList<>();
        machine.background = pending::add;
        machine.hasCounter = true;
        RegionSite site = machine.site("E");

        run(site.prepare(), region -> machine.work(1, 10));
        assertThat(sources()).containsExactly(Source.Kind.ESTIMATED);

        pending.forEach(Runnable::run);
        run(site.prepare(), region -> machine.work(1, 10));
        assertThat(sources()).containsExactly(Source.Kind.SIMULATED, Source.Kind.ESTIMATED);
    }

    @Test
    void aMeterAsSlowAsABatteryIsNotTunedBy() {
        machine.hasCounter = true;
        machine.statedTickSeconds = 1;

        run(machine.site("E").prepare(), region -> machine.work(1, 10));

        assertThat(sources()).containsExactly(Source.Kind.ESTIMATED);
        assertThat(machine.meterReads).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPowerCapIsTurnedOnlyForRegionsThatOutlastItsWindow() throws IOException {
        write("class/powercap/intel-rapl:0/name", "package-0");
        write("class/powercap/intel-rapl:0/constraint_0_name", "long_term");
        write("class/powercap/intel-rapl:0/constraint_0_time_window_us", "100000");
        Path limit = write("class/powercap/intel-rapl:0/constraint_0_power_limit_uw", "100000000");
        Files.createDirectories(root.resolve("dev/shm"));
        machine.hasCounter = true;
        RegionSite brief = machine.site("E");
        RegionSite lasting = machine.site("T : P < 75");
        try (Platform platform = Platform.open(root.resolve("sys"), KnobPolicy.SYSTEM)) {
            Knob cap = platform.knob(Knob.Kind.POWER_CAP).orElseThrow();
            machine.otherKnobs.add(cap);
            for (int i = 0; i < 300; i++) {
                run(brief.prepare(), region -> machine.work(0.02, 10));
                run(lasting.prepare().bound(75), region -> {
                    double watts = Double.parseDouble(cap.state()) / 1e6;
                    machine.work(20 / watts, watts);
                });
            }
            assertThat(limit).hasContent("100000000");
        }

        assertThat(machine.summary(0).choice().setting().knobs()).isEmpty();
        assertThat(machine.summary(1).choice().setting().knobs()).containsExactly(entry("power cap", "70 W"));
    }

    @Test
    void aRegionEndsOnTheFrugalCoresWithATeamThatFitsThem() throws IOException {
        Placer placer = ThreadContext.current().placer();
        assumeTrue(placer.scheduler().isAvailable());
        write("devices/system/cpu/online", "0-3");
        write("devices/cpu_atom/cpus", "1");
        machine.hasCounter = true;
        RegionSite site = machine.site("E");
        ThreadContext context = ThreadContext.current();
        int maxThreads = context.maxThreads();
        Omp.setNumThreads(4);
        try (Platform platform = Platform.open(root.resolve("sys"), KnobPolicy.PROCESS)) {
            machine.otherKnobs.addAll(platform.knobs());
            for (int i = 0; i < 600; i++) {
                run(site.prepare(), region -> {
                    List<Integer> cpus = placer.placement().cpus();
                    assertThat(context.teamSizeFor(0, true)).isLessThanOrEqualTo(cpus.isEmpty() ? 4 : cpus.size());
                    machine.work(0.02, cpus.equals(List.of(1)) ? 5 : 20);
                });
                assertThat(placer.placement()).isSameAs(Placement.NONE);
            }
        } finally {
            Omp.setNumThreads(maxThreads);
        }

        assertThat(machine.summary(0).choice().setting().knobs()).containsExactly(entry("core type", "efficiency"));
        assertThat(machine.summary(0).choice().setting().threads()).isOne();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCoresClausePlacesTheVeryFirstExecution() throws IOException {
        Placer placer = ThreadContext.current().placer();
        assumeTrue(placer.scheduler().isAvailable());
        write("devices/system/cpu/online", "0-1");
        write("devices/cpu_atom/cpus", "1");
        List<List<Integer>> seen = new ArrayList<>();
        try (Platform platform = Platform.open(root.resolve("sys"), KnobPolicy.PROCESS)) {
            machine.otherKnobs.addAll(platform.knobs());
            run(
                    machine.site("").prepare().efficiencyCores(),
                    region -> seen.add(placer.placement().cpus()));
            run(
                    machine.site("E").prepare().performanceCores(),
                    region -> seen.add(placer.placement().cpus()));
        }

        assertThat(seen).containsExactly(List.of(1), List.of(0));
        assertThat(placer.placement()).isSameAs(Placement.NONE);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.035", "0.5, 0.0255", "0, 0.016"})
    void aSimulatedFrequencyStretchesARegionByItsCpuBoundness(double boundness, double seconds) {
        Simulation simulation = new Simulation(Model.DESKTOP, new FakeWorkload());
        simulation.setCpuBoundness("demo", boundness);
        Platform platform =
                Platform.open(new PlatformOptions(root, KnobPolicy.PROCESS, MeterChoice.AUTO, null, simulation));
        Machine simulated = new Machine(machine, platform, SearchKind.DEFAULT, machine, null);
        RegionSite site = new RegionSite("Demo.java:7", "demo", "").on(simulated);

        run(site.prepare().frequency(1600), region -> machine.work(0.016, 0));

        RegionSummary summary = simulated.summariseRegions(true).get(0);
        assertThat(summary.seconds()).isCloseTo(seconds + Model.DESKTOP.transitionSeconds(), within(1e-7));
        assertThat(summary.energy())
                .singleElement()
                .extracting(part -> part.source().kind())
                .isEqualTo(Source.Kind.SIMULATED);
        assertThat(summary.choice().setting().mhz()).isEqualTo(1600);
    }

    @Test
    void aCoresClauseChoosesASimulatedCluster() {
        Simulation simulation = new Simulation(Model.MOBILE, new FakeWorkload());
        Platform platform =
                Platform.open(new PlatformOptions(root, KnobPolicy.PROCESS, MeterChoice.AUTO, null, simulation));
        Machine simulated = new Machine(machine, platform, SearchKind.DEFAULT, machine, null);

        run(
                new RegionSite("Demo.java:7", "", "").on(simulated).prepare().efficiencyCores(),
                region -> machine.work(0.6, 0));

        RegionSummary summary = simulated.summariseRegions(true).get(0);
        assertThat(summary.choice().setting().mhz()).isEqualTo(600);
        assertThat(summary.seconds()).isCloseTo(1.6, within(0.001));
    }

    @Test
    void qualityRisesSoonAfterALongLoadThatTheLowerSettingNeverFelt() {
        RegionSite site = machine.site("Q : T < 0.03", "scaling");

        assertThat(play(site, 100, 0.02, 1)).isOne();
        assertThat(play(site, 6000, 0.04, 2)).isEqualTo(2);
        assertThat(play(site, 45, 0.02, 1)).isOne();
    }

    /** Plays at 30 frames a second while so many processors are busy, and returns the scaling that is chosen by then. */
    private int play(RegionSite site, int frames, double secondsAtBest, int busyProcessors) {
        for (int i = 0; i < frames; i++) {
            run(
                    site.prepare().bound(0.03).range(1, 2, 1),
                    region -> machine.work(region.value(0, 0) == 1 ? secondsAtBest : 0.005, 1));
            long pause = 33_000_000 - machine.nanos() % 33_000_000;
            machine.idle(pause / 1e9, 1);
            machine.machineCpuSeconds += 0.033 * busyProcessors;
        }
        return 1 + (int) machine.summary(0).choice().setting().quality();
    }

    private List<Source.Kind> sources() {
        return machine.summary(0).energy().stream()
                .map(part -> part.source().kind())
                .toList();
    }

    private Path write(String path, String value) throws IOException {
        Path file = root.resolve("sys").resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, value + "\n");
    }

    private final class FakeWorkload implements Workload {
        private long countedNanos;

        @Override
        public long nanos() {
            return machine.nanos();
        }

        @Override
        public Usage takeUsage() {
            double seconds = (machine.threadCpuNanos() - countedNanos) / 1e9;
            countedNanos = machine.threadCpuNanos();
            return new Usage(seconds, seconds);
        }

        @Override
        public void pause(double seconds) {
            machine.idle(seconds, 0);
        }
    }
}
