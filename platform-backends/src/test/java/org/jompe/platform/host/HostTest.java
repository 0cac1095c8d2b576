package org.jompe.platform.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.jompe.platform.FakeMachine;
import org.jompe.platform.cpu.CoreType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostTest {
    private FakeMachine machine;

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        machine = new FakeMachine(root);
    }

    /** jRAPL crashed the JVM on a topology that it did not expect. */
    @ParameterizedTest
    @ValueSource(strings = {"", "3-1", "0-99999999999", "9000", "cpu0", "0,,x"})
    void aListThatMakesNoSenseLeavesTheJvmsProcessors(String online) throws IOException {
        machine.put("devices/system/cpu", "online=" + online);

        assertThat(machine.host().topology().places())
                .hasSize(Runtime.getRuntime().availableProcessors());
    }

    @Test
    void intelsOwnListDecidesTheCoreTypes() throws IOException {
        machine.put("devices", "system/cpu/online=0-127", "cpu_atom/cpus=0-63,127");

        assertThat(machine.host().topology().ofType(CoreType.PERFORMANCE)).hasToString("64-126");
        assertThat(machine.host().topology().places().get(0).number()).isEqualTo(64);
    }

    @Test
    void favouredCoresAreNoSecondType() throws IOException {
        machine.put(
                "devices/system/cpu",
                "online=0-1",
                "cpu0/cpufreq/cpuinfo_max_freq=5250000",
                "cpu1/cpufreq/cpuinfo_max_freq=5750000");

        assertThat(machine.host().topology().ofType(CoreType.EFFICIENCY).isEmpty())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"256, 300", "512, 512", "768, 600"})
    void aClampStaysWithinTheThreadsOwnWhichComesBack(int asked, int given) {
        Placer placer = new Placer(new FakeScheduler(300, 600));

        placer.apply(Placement.NONE.clampedTo(asked));
        assertThat(placer.scheduler().clamp().max()).isEqualTo(given);
        placer.apply(Placement.NONE);
        assertThat(placer.scheduler().clamp().max()).isEqualTo(600);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void oshiIdentifiesTheProcessorAsTheKernelDoes() {
        assumeTrue(LinuxScheduler.INSTANCE.isAvailable());

        assertThat(Processor.fromOshi()).isEqualTo(Processor.fromCpuinfo(Path.of("/proc/cpuinfo")));
    }
}
