package org.jompe.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies of /sys that other projects recorded, from the folder {@code shared.dir}. */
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
            Knob knob = platform.frequency().orElseThrow();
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

    private Path unpack(String name) throws IOException {
        Path archive = Path.of(System.getProperty("shared.dir", ""), "platform", "sysfs", name + ".tar.gz");
        assumeTrue(Files.exists(archive), "no recorded machines");
        try (var tar = new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(archive)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path path = entry.resolveIn(root);
                Files.createDirectories(entry.isDirectory() ? path : path.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(tar, path);
                }
            }
        }
        return root.resolve("sys");
    }
}
