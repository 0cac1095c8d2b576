package org.jompe.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jompe.platform.FakeMachine.TABLE;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;
import org.jompe.platform.ChildProgram.Script;
import org.jompe.platform.os.Sysfs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a real process gets, and all that it prints, without privilege, without JNA and on an unknown system. */
@EnabledOnOs(OS.LINUX)
class SurroundingsTest extends OnFakeMachine {
    private static final String UNBOUND = "jompe: threads are not bound to processors: ";

    private Child child;

    @BeforeEach
    void prepare() {
        child = new Child(machine);
    }

    @AfterEach
    void endChild() {
        child.close();
    }

    @Test
    void aPropertyWinsOverTheEnvironment() throws Exception {
        machine.zone("intel-rapl:0", "package-0", 1);
        machine.tablePolicy(0, TABLE);
        child.options.add("-Djompe.knobs=none");

        assertThat(run(Script.DESCRIBE)).containsExactly("MEASURED NONE 0");
    }

    @Test
    void aBadVariableIsNamedAsTheUserSpelledIt() throws Exception {
        child.environment.put("JOMPE_KNOBS", "root");

        assertThat(run(Script.DESCRIBE).get(0))
                .endsWith("JOMPE_KNOBS is \"root\", but it must be one of: process, system, none");
    }

    @Test
    void aSimulationDoesNotChargeMainsWorkAgainAtExit() throws Exception {
        assertThat(Double.parseDouble(run(Script.WORK_AND_RETURN).get(0))).isLessThan(0.15);
    }

    /** Scaphandre showed denied reads as 0 W. */
    @Test
    void anUnprivilegedUserLearnsWhichFilesAreDenied() throws Exception {
        Path counter = machine.zone("intel-rapl:0", "package-0", 1);
        Path cap = machine.rangePolicy(1, "intel_pstate", 1_200_000, 2_400_000).resolve("scaling_max_freq");
        Files.setPosixFilePermissions(counter, Set.of());
        Files.setPosixFilePermissions(cap, Set.of(PosixFilePermission.OWNER_READ));
        child.unprivileged();

        assertThat(run(Script.DIAGNOSE))
                .anySatisfy(line ->
                        assertThat(line).contains(counter + ": permission denied", "energy_uj 0440 root energy"))
                .anySatisfy(line ->
                        assertThat(line).contains(cap + ": permission denied", "scaling_max_freq 0664 root energyctl"));
        assertThat(run(Script.DESCRIBE))
                .containsExactly(
                        "ESTIMATED SYSTEM 0",
                        "powercap RAPL is unavailable: cannot read " + counter + ": permission denied",
                        "frequency is unavailable: cannot write to " + cap + ": permission denied");
    }

    @Test
    void anUnprivilegedUserLearnsWhatPerfNeeds() throws Exception {
        assumeTrue(Sysfs.number(Path.of("/proc/sys/kernel/perf_event_paranoid")) > 0);
        machine.powerPmuOverTsc();
        child.unprivileged();

        assertThat(run(Script.DIAGNOSE))
                .anySatisfy(line -> assertThat(line).contains("lacks CAP_PERFMON", "perf_event_paranoid=0"));
        child.options.add("-verbose:class");
        assertThat(run(Script.DESCRIBE))
                .contains("ESTIMATED SYSTEM 0")
                .noneMatch(line -> line.contains(" com.sun.jna."));
    }

    @Test
    void anOrdinaryMachineLoadsNoLibrary() throws Exception {
        machine.zone("intel-rapl:0", "package-0", 1);
        machine.tablePolicy(0, TABLE);
        child.options.add("-verbose:class");

        assertThat(run(Script.DESCRIBE))
                .contains("MEASURED SYSTEM 1")
                .noneMatch(line -> line.matches(".* (com.sun.jna|oshi|org.slf4j)\\..*"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whereJnaCannotLoadThereIsTheEstimateAndNoBinding(boolean jarIsMissing) throws Exception {
        machine.put("bus/event_source/devices/power", "cpumask=0", "type=99", "events/energy-pkg=event=0x02");
        machine.put("devices", "system/cpu/online=0-1", "cpu_atom/cpus=1");
        child.environment.put("JOMPE_KNOBS", "process");
        if (jarIsMissing) {
            child.classPath = child.classPath.replaceAll("[^:]*/(jna|oshi|slf4j)-[^:/]*\\.jar", "absent.jar");
        } else {
            child.options.addAll(List.of("-Djna.nosys=true", "-Djna.nounpack=true"));
        }

        assertThat(run(Script.DESCRIBE)).hasSize(2).startsWith("ESTIMATED PROCESS 0");
        assertThat(run(Script.BIND))
                .satisfiesExactly(
                        message -> assertThat(message).startsWith(UNBOUND + "native code cannot be loaded"),
                        available -> assertThat(available).isEqualTo("false"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Plan 9", "Mac OS X"})
    void aSystemThatIsUnknownOrNotWhatItSaysHasTheEstimate(String name) throws Exception {
        child.options.add("-Dos.name=" + name);

        assertThat(run(Script.DESCRIBE))
                .containsExactly(
                        "ESTIMATED SYSTEM 0",
                        "powercap RAPL is unavailable: it needs Linux, and this is " + name,
                        "frequency is unavailable: it needs Linux, and this is " + name);
    }

    @Test
    void withoutPermissionForNativeCodeBindingSaysSoOnceAndTheJvmIsSilent() throws Exception {
        child.options.removeIf(option -> option.startsWith("--enable-native-access"));

        assertThat(run(Script.BIND))
                .isEqualTo(
                        Runtime.version().feature() < 24
                                ? List.of("true")
                                : List.of(
                                        UNBOUND + "this JVM was started without --enable-native-access=ALL-UNNAMED",
                                        "false"));
    }

    @Test
    void oshiPrintsNothingThoughSlf4jHasNoProvider() throws Exception {
        assertThat(run(Script.ASK_OSHI)).singleElement().asString().matches("\\[.*] true");
    }

    private List<String> run(Script script) throws Exception {
        return child.start(script).remainingOutput();
    }
}
