package org.jompe.platform.knob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jompe.platform.FakeMachine.TABLE;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jompe.platform.OnFakeMachine;
import org.jompe.platform.host.CpuSet;
import org.jompe.platform.host.FakeScheduler;
import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jompe.platform.simulated.Model;
import org.jompe.platform.simulated.Simulation;
import org.jompe.platform.simulated.Workload;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every knob promises. */
@EnabledOnOs(OS.LINUX)
class KnobContractTest extends OnFakeMachine {
    enum Subject {
        PINNED_FREQUENCY,
        CAPPED_FREQUENCY,
        ENERGY_PREFERENCE,
        POWER_CAP,
        CORE_TYPE_OF_THE_REAL_KERNEL,
        CLAMP,
        SIMULATED_DESKTOP,
        SIMULATED_MOBILE
    }

    private final Placer realPlacer = Placer.ofCurrentThread();

    @AfterEach
    void restorePlacer() {
        realPlacer.install();
        realPlacer.apply(Placement.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void levelsRiseToTheDefaultAndAreNamed(Subject subject) throws IOException {
        Knob knob = open(subject);

        assertThat(levels(knob).mapToObj(knob::value).toList())
                .hasSizeGreaterThan(1)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(levels(knob).mapToObj(knob::label)).doesNotHaveDuplicates().doesNotContain("");
        assertThat(levels(knob)).allMatch(level -> knob.nearestLevel(knob.value(level)) == level);
        assertThat(levels(knob).mapToObj(knob::relativeFrequency).toList())
                .isSorted()
                .endsWith(1.0);
        assertThat(knob.transitionSeconds()).isPositive().isFinite();
        assertThatThrownBy(() -> knob.set(knob.levels())).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @ParameterizedTest
    @EnumSource
    void eachLevelIsItsOwnStateWhateverCameBeforeAndRestoringUndoesIt(Subject subject) throws IOException {
        Knob knob = open(subject);
        String found = knob.state();
        Map<Path, String> files = machine.snapshot();
        List<String> states = new ArrayList<>();
        for (int level = 0; level < knob.levels(); level++) {
            assertThat(knob.set(level)).isTrue();
            states.add(knob.state());
            knob.restore();
            assertThat(knob.state()).isEqualTo(found);
        }
        assertThat(states).doesNotHaveDuplicates();

        for (int level = knob.defaultLevel(); level >= 0; level--) {
            knob.set(level);
            assertThat(knob.state()).isEqualTo(states.get(level));
        }
        knob.restore();
        assertThat(machine.snapshot()).isEqualTo(files);
    }

    @ParameterizedTest
    @EnumSource
    void whatChangesNothingWritesNothing(Subject subject) throws IOException {
        Knob knob = open(subject);

        assertThat(machine.filesWrittenBy(knob::restore)).isEmpty();
        knob.set(0);
        assertThat(machine.filesWrittenBy(() -> knob.set(0))).isEmpty();
    }

    private static IntStream levels(Knob knob) {
        return IntStream.range(0, knob.levels());
    }

    private Knob open(Subject subject) throws IOException {
        return switch (subject) {
            case PINNED_FREQUENCY -> given(machine.tablePolicy(0, TABLE), Knob.Kind.FREQUENCY);
            case CAPPED_FREQUENCY ->
                given(machine.rangePolicy(0, "amd-pstate-epp", 400_000, 950_000), Knob.Kind.FREQUENCY);
            case ENERGY_PREFERENCE ->
                given(machine.preferencePolicy(0, "performance", "performance"), Knob.Kind.ENERGY_PREFERENCE);
            case POWER_CAP -> given(machine.cappedZone(0, 65_000_000, 0), Knob.Kind.POWER_CAP);
            case CORE_TYPE_OF_THE_REAL_KERNEL -> {
                assumeTrue(realPlacer.scheduler().isAvailable()
                        && realPlacer.scheduler().affinity().size() > 1);
                CpuSet own = realPlacer.scheduler().affinity();
                String first = "cpu_atom/cpus=" + own.stream().min().orElseThrow();
                yield given(machine.put("devices", "system/cpu/online=" + own, first), Knob.Kind.CORE_TYPE);
            }
            case CLAMP -> {
                new Placer(new FakeScheduler(0, Placement.UNCLAMPED)).install();
                yield given(
                        machine.put(machine.tablePolicy(0, TABLE).toString(), "scaling_governor=schedutil"),
                        Knob.Kind.CLAMP);
            }
            case SIMULATED_DESKTOP -> new Simulation(Model.DESKTOP, Workload.ofProcess()).frequency();
            case SIMULATED_MOBILE -> new Simulation(Model.MOBILE, Workload.ofProcess()).frequency();
        };
    }

    private Knob given(Path files, Knob.Kind kind) {
        return platform.knob(kind).orElseThrow(() -> new AssertionError("no " + kind + " in " + files));
    }
}
