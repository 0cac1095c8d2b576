package org.jompe.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jompe.platform.cpu.CoreType;
import org.jompe.platform.doctor.Diagnosis;
import org.jompe.platform.host.Topology;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.MeterChoice;
import org.jompe.platform.meter.Part;
import org.jompe.platform.os.Sysfs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies of /sys that other projects recorded, from the folder {@code shared.dir}. */
@EnabledOnOs(OS.LINUX)
class RecordedMachinesTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "intel-i7-1370p-hybrid, generic,    49, 400,  5200, 0.001,    scaling_max_freq, 20",
        "nvidia-gb10,           generic,    39, 338,  3900, 0.001,    scaling_setspeed, 20",
        "opteron-6134-4s,       generic,    5,  800,  2300, 0.00001,  scaling_setspeed, 32",
        "xeon-e5-2695v2-2s,     Ivy Bridge, 14, 1200, 2401, 0.00001,  scaling_setspeed, 48",
        "arm-biglittle-4x4,     generic,    19, 200,  2000, 0.000156, scaling_setspeed, 2",
        "fixture-procfs,        '',         26, 800,  3300, 0.001,    scaling_max_freq, 2"
    })
    void setsEachPolicyOnceAndRestoresIt(
            String name, String profile, int levels, double min, double max, double latency, String file, int policies)
            throws IOException {
        Path sysfs = unpack(name);
        Map<Path, String> found = FakeMachine.snapshot(sysfs);
        try (Platform platform = Platform.open(sysfs, KnobPolicy.SYSTEM)) {
            Knob knob = platform.knob(Knob.Kind.FREQUENCY).orElseThrow();
            assertThat(platform.estimate().source().detail()).contains(profile);
            assertThat(knob.levels()).isEqualTo(levels);
            assertThat(knob.value(0)).isEqualTo(min);
            assertThat(knob.value(knob.defaultLevel())).isEqualTo(max);
            assertThat(knob.transitionSeconds()).isEqualTo(latency);

            assertThat(knob.set(0)).isTrue();
            assertThat(FakeMachine.snapshot(sysfs).entrySet())
                    .filteredOn(entry ->
                            entry.getKey().endsWith(file) && !found.entrySet().contains(entry))
                    .hasSize(policies);
        }
        assertThat(FakeMachine.snapshot(sysfs)).isEqualTo(found);
    }

    @Test
    void aMachineWithNeitherBackEndSaysWhy() throws IOException {
        try (Platform platform = Platform.open(unpack("xeon-e5-2680v3-offline"), KnobPolicy.SYSTEM)) {
            assertThat(platform.meter().source()).hasToString("estimated (CPU time, Haswell coefficients)");
            assertThat(platform.knobs()).isEmpty();
            assertThat(platform.notes()).hasSize(2).last().asString().endsWith("has no frequency policy");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fixture-procfs", "fixture-kepler"})
    void twoPackagesMakeTheTotal(String name) throws IOException {
        try (Platform platform = Platform.open(unpack(name), KnobPolicy.NONE)) {
            assertThat(platform.meter().joules()).isCloseTo(2 * 240_422.366267, within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            intel-i7-1370p-hybrid  | 0-19 | 14 | 1 | 12-19     | 0 1 2 3     | 20
            nvidia-gb10            | 0-19 | 20 | 1 | 0-4,10-14 | 5 6 7 8     | 20
            xeon-e5-2680v3-offline | 4-20 | 17 | 2 | ''        | 4 6 8 10    | 0
            opteron-6134-4s        | 0-31 | 32 | 4 | ''        | 0 1 2 3     | 32
            xeon-e5-2695v2-2s      | 0-47 | 24 | 2 | ''        | 0 24 1 25   | 48
            arm-biglittle-4x4      | 0-7  | 8  | 2 | 0-3       | 4 5 6 7     | 2
            """)
    void readsTheLayout(
            String name, String online, int cores, int packages, String efficient, String firstPlaces, int domains)
            throws IOException {
        Diagnosis diagnosis = diagnose(name);
        Topology topology = diagnosis.topology();

        assertThat(topology.online()).hasToString(online);
        assertThat(topology.cores()).isEqualTo(cores);
        assertThat(topology.cpus().stream().map(Topology.Cpu::packageId).distinct())
                .hasSize(packages);
        assertThat(topology.ofType(CoreType.EFFICIENCY)).hasToString(efficient);
        assertThat(topology.places()).extracting(cpu -> "" + cpu.number()).startsWith(firstPlaces.split(" "));
        assertThat(diagnosis.frequencyDomains()).hasSize(domains);
        assertThat(diagnosis.meters()).isEmpty();
    }

    @Test
    void clustersKeepTheirOwnTables() throws IOException {
        assertThat(diagnose("arm-biglittle-4x4").frequencyDomains())
                .extracting(
                        domain -> domain.cpus().toString(),
                        domain -> domain.mhz().size())
                .containsExactly(tuple("0-3", 14), tuple("4-7", 19));
    }

    /** The recording has the cgroup's list, which a kernel would also show as the process's affinity. */
    @Test
    void placesStayWithinTheCpuset() throws IOException {
        Path sysfs = unpack("opteron-6134-4s");
        Path group = root.resolve("cgroup/unified" + Sysfs.read(root.resolve("proc/self/cpuset")));
        FakeMachine.write(
                root.resolve("proc/self/status"),
                "Cpus_allowed_list:\t" + Sysfs.read(group.resolve("cpuset.cpus.effective")));

        assertThat(Topology.read(sysfs).places())
                .extracting(Topology.Cpu::number)
                .containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void aLaptopHasAnEnergyPreference() throws IOException {
        assertThat(diagnose("intel-i7-1370p-hybrid").knobs())
                .contains(new Diagnosis.FoundKnob(
                        "energy preference",
                        List.of("power", "balance_power", "balance_performance"),
                        KnobPolicy.SYSTEM));
    }

    @Test
    void aBatteryAndUnlimitedPackagesAreFound() throws IOException {
        Diagnosis diagnosis = diagnose("fixture-procfs");

        assertThat(diagnosis.topology().online()).hasToString("0-1");
        assertThat(diagnosis.meters())
                .flatExtracting(Diagnosis.FoundMeter::parts)
                .extracting(Part::name)
                .containsExactly("package-0", "package-10", "core", "BAT0");
        assertThat(diagnosis.knobs())
                .filteredOn(knob -> knob.name().equals("power cap"))
                .flatExtracting(Diagnosis.FoundKnob::levels)
                .startsWith("57 W")
                .endsWith("190 W");
    }

    private Diagnosis diagnose(String name) throws IOException {
        return Diagnosis.of(new PlatformOptions(unpack(name), KnobPolicy.SYSTEM, MeterChoice.AUTO, null, null));
    }

    private Path unpack(String name) throws IOException {
        return Recordings.unpack(name, root);
    }
}
