package org.jompe.platform.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.jompe.platform.FakeMachine;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.cpu.CpuTime;
import org.jompe.platform.host.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
    private final Estimate eightThreads = Estimate.of(new Processor(Processor.Vendor.AMD, 25, 1, 1), 8);

    @TempDir
    Path root;

    @Test
    void spansTheCoefficientsFromIdleToFullLoad() {
        assertThat(eightThreads.idleWatts()).isCloseTo(8 * 0.42, within(1e-9));
        assertThat(eightThreads.joules(0, 10)).isCloseTo(10 * 8 * 0.42, within(1e-9));
        assertThat(eightThreads.joules(80, 10)).isCloseTo(10 * 8 * 1.92, within(1e-9));
    }

    @Test
    void aLargerTeamPaysOnlyIfTheWorkScales() {
        double alone = eightThreads.joules(1, 1);
        assertThat(eightThreads.joules(1, 0.5)).isLessThan(alone);
        assertThat(eightThreads.joules(2, 1)).isGreaterThan(alone);
    }

    @Test
    void aLowerFrequencySavesOnlyWhereItCostsNoTime() {
        double atTop = eightThreads.joules(8, 1);
        assertThat(eightThreads.joules(8, 1, 1)).isEqualTo(atTop);
        assertThat(eightThreads.joules(8, 1, 0.5)).isStrictlyBetween(eightThreads.idleWatts(), atTop);
        assertThat(eightThreads.joules(16, 2, 0.5)).isGreaterThan(atTop);
    }

    @ParameterizedTest
    @CsvSource({
        "AuthenticAMD, 23, 1, 2, EPYC 1st Gen",
        "AuthenticAMD, 23, 49, 0, EPYC 2nd Gen",
        "AuthenticAMD, 25, 1, 1, EPYC 3rd Gen",
        "AuthenticAMD, 25, 17, 1, EPYC 4th Gen",
        "AuthenticAMD, 25, 33, 0, EPYC 3rd Gen",
        "AuthenticAMD, 25, 160, 2, EPYC 4th Gen",
        "AuthenticAMD, 26, 2, 1, EPYC 5th Gen",
        "GenuineIntel, 6, 85, 4, Skylake",
        "GenuineIntel, 6, 85, 7, Cascade Lake",
        "GenuineIntel, 6, 143, 8, Sapphire Rapids",
        "GenuineIntel, 15, 85, 1, generic",
        "CentaurHauls, 6, 85, 4, generic"
    })
    void coefficientsGoByNumbersWhenTheNameIsHidden(String vendor, int family, int model, int stepping, String label)
            throws IOException {
        FakeMachine machine = new FakeMachine(root);
        machine.processor(vendor, family, model, stepping);
        try (Platform platform = machine.open(KnobPolicy.NONE)) {
            assertThat(platform.estimate().source()).hasToString("estimated (CPU time, " + label + " coefficients)");
        }
    }

    @Test
    void knowsArmAndNonsense() throws IOException {
        FakeMachine machine = new FakeMachine(root);
        machine.cpuinfo("processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: 0xd0c");
        assertThat(PowerProfile.of(machine.host().processor())).isEqualTo(PowerProfile.NEOVERSE_N1);
        machine.cpuinfo(":\nmodel\nstepping: unknown");
        assertThat(machine.host().processor()).isEqualTo(Processor.UNKNOWN);
    }

    /** JoularJX showed 0 J on a machine that it did not support. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aMachineWithoutCountersIsChargedForTheProcessCpuTime() throws IOException {
        try (Platform platform = new FakeMachine(root).open(KnobPolicy.PROCESS)) {
            Meter meter = platform.meter();
            double start = meter.joules();
            double cpuStart = CpuTime.processSeconds();
            while (CpuTime.processSeconds() < cpuStart + 0.03) {
                Thread.onSpinWait();
            }
            assertThat(meter.joulesSince(start))
                    .isGreaterThan(platform.estimate().joules(0.03, 0));
            assertThat(meter.source()).isEqualTo(platform.estimate().source());
            assertThat(platform.notes()).singleElement().asString().endsWith("powercap has no package zone");
        }
    }
}
