package org.jompe.platform.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.jompe.platform.FakeMachine.write;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jompe.platform.OnFakeMachine;
import org.jompe.platform.host.Processor;
import org.jompe.platform.os.Unavailable;
import org.jompe.platform.simulated.Model;
import org.jompe.platform.simulated.ScriptedWorkload;
import org.jompe.platform.simulated.Simulation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every meter promises. */
@EnabledOnOs(OS.LINUX)
class MeterContractTest extends OnFakeMachine {
    enum Subject {
        POWERCAP,
        PERF_OF_THE_REAL_KERNEL,
        MSR,
        HWMON_ENERGY,
        HWMON_POWER,
        BATTERY,
        MACOS,
        ESTIMATE,
        SIMULATED_DESKTOP,
        SIMULATED_MOBILE
    }

    private interface Action {
        void run() throws Exception;
    }

    private Meter meter;

    /** Uses some energy: 2 J where the test plays the hardware. */
    private Action work = () -> Thread.sleep(2);

    /** Takes the hardware away, if the test plays it. */
    private Action failure;

    private long used = 1;

    @AfterEach
    void close() {
        if (meter instanceof HardwareMeter hardware) {
            hardware.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void risesWithWorkAndSaysHowFinelyAndFromWhere(Subject subject) throws Exception {
        open(subject);
        for (int round = 0; round < 3; round++) {
            double start = meter.joules();
            work.run();
            assertThat(meter.joulesSince(start)).isPositive().isFinite();
            if (failure != null) {
                assertThat(meter.joulesSince(start)).isCloseTo(2, within(1e-9));
            }
        }

        assertThat(meter.resolutionSeconds()).isPositive().isFinite();
        assertThat(meter.joulesByDomain().values()).allMatch(joules -> joules > 0);
        assertThat(meter.source().kind() == Source.Kind.MEASURED).isEqualTo(meter instanceof HardwareMeter);
        assertThat(meter.source().detail().contains("whole machine")).isEqualTo(meter.coversMachine());
    }

    @ParameterizedTest
    @EnumSource
    void neverFallsNorGivesZeroWhicheverThreadsRead(Subject subject) throws Exception {
        open(subject);

        IntStream.range(0, 7).parallel().forEach(reader -> {
            for (int i = 0; i < 50; i++) {
                double before = meter.joules();
                assertThat(meter.joules()).isGreaterThanOrEqualTo(before);
                assertThat(meter.joulesSince(before)).isNotZero();
            }
        });
        assertThat(meter.joulesSince(Double.NaN)).isNaN();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "ESTIMATE|SIMULATED.*")
    void isUnknownOnceLostOrClosed(Subject subject) throws Exception {
        open(subject);
        HardwareMeter hardware = (HardwareMeter) meter;
        hardware.joules();
        if (failure != null) {
            failure.run();
            machine.pass(0.5);
            assertThat(hardware.poll()).isFalse();
            assertThat(hardware.fault()).isNotBlank();
        } else {
            hardware.close();
        }

        assertThat(hardware.joules()).isNaN();
        assertThat(hardware.joulesByDomain()).isEmpty();
    }

    private void open(Subject subject) throws IOException {
        meter = switch (subject) {
            case POWERCAP -> {
                counts(machine.zone("intel-rapl:0", "package-0", 1_000_000));
                yield Powercap.discover(machine.host());
            }
            case PERF_OF_THE_REAL_KERNEL -> perf();
            case MSR -> {
                machine.put("devices/system/cpu", "online=0");
                machine.msr(0, 0x606, 14 << 8);
                machine.msr(0, 0x611, used << 14);
                work = () -> machine.msr(0, 0x611, (used += 2) << 14);
                failure = () -> Files.write(machine.root().resolve("dev/cpu/0/msr"), new byte[0]);
                yield Msr.discover(machine.host());
            }
            case HWMON_ENERGY -> {
                counts(machine.put(
                                "class/hwmon/hwmon3",
                                "name=amd_energy",
                                "energy1_label=Esocket0",
                                "energy1_input=1000000")
                        .resolve("energy1_input"));
                yield Hwmon.discover(machine.host(), List.of());
            }
            case HWMON_POWER -> {
                drawsFourWatts(machine.put("class/hwmon/hwmon3", "name=ina226", "power1_input=4000000")
                        .resolve("power1_input"));
                yield Hwmon.discover(machine.host(), List.of("ina226/power1"));
            }
            case BATTERY -> {
                drawsFourWatts(machine.put(
                                "class/power_supply/BAT0", "type=Battery", "status=Discharging", "power_now=4000000")
                        .resolve("status"));
                yield Battery.discover(machine.host());
            }
            case MACOS -> {
                work = () -> used += 2;
                failure = () -> used = 0;
                yield MacEnergy.of(
                        (pid, flavour, info) -> {
                            info[336 / Long.BYTES] = used * 1_000_000_000;
                            return flavour == 6 && info.length * Long.BYTES == 464 ? 0 : -1;
                        },
                        machine.host().nanoClock());
            }
            case ESTIMATE -> Estimate.of(Processor.UNKNOWN, 2).meter();
            case SIMULATED_DESKTOP -> simulated(Model.DESKTOP);
            case SIMULATED_MOBILE -> simulated(Model.MOBILE);
        };
    }

    private void counts(Path microjoules) {
        work = () -> write(microjoules, (used += 2) * 1_000_000);
        failure = () -> Files.delete(microjoules);
    }

    private void drawsFourWatts(Path vital) {
        work = () -> machine.pass(0.5);
        failure = () -> Files.delete(vital);
    }

    private Meter perf() throws IOException {
        machine.powerPmuOverTsc();
        try {
            return PowerPmu.discover(machine.host());
        } catch (Unavailable e) {
            assumeTrue(Unavailable.stepsOf(e).isEmpty(), "perf needs a privilege, and native code");
            throw e;
        }
    }

    private Meter simulated(Model model) {
        ScriptedWorkload workload = new ScriptedWorkload();
        work = () -> workload.work(1, 1);
        return new Simulation(model, workload).meter();
    }
}
