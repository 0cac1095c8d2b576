package org.jompe.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.jompe.platform.FakeMachine.TABLE;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jompe.platform.ChildProgram.Script;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a real process shows: exits, signals, the environment, permissions and everything that is printed. */
@EnabledOnOs(OS.LINUX)
class ChildProcessTest {
    private final List<String> launcher = new ArrayList<>();
    private final List<String> options = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();
    private FakeMachine machine;
    private Path counter;
    private Path pinned;
    private Path cap;
    private Map<Path, String> found;
    private Process child;
    private BufferedReader output;

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        machine = new FakeMachine(root);
        counter = machine.zone("intel-rapl:0", "package-0", 1);
        pinned = machine.tablePolicy(0, TABLE);
        cap = machine.rangePolicy(1, "intel_pstate", 1_200_000, 2_400_000).resolve("scaling_max_freq");
        found = machine.snapshot();
        environment.put("JOMPE_SYSFS", machine.sysfs().toString());
        environment.put("JOMPE_KNOBS", "system");
    }

    @AfterEach
    void endChild() {
        if (child != null) {
            child.destroyForcibly();
        }
    }

    @ParameterizedTest
    @CsvSource({"RETURN, 0", "EXIT, 3", "THROW, 1"})
    void restoresHoweverTheProgramEnds(Script script, int status) throws Exception {
        startAndAwaitChange(script);
        child.getOutputStream().close();

        assertThat(child.waitFor()).isEqualTo(status);
        assertThat(machine.snapshot()).isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource({"TERM, 15", "INT, 2", "HUP, 1"})
    void restoresOnASignalAndRefusesLaterWrites(String signal, int number) throws Exception {
        assumeFalse(isIgnored(number), "a child inherits the signals that a background job ignores");
        startAndAwaitChange(Script.KEEP_TURNING);
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + signal + " " + child.pid())
                        .start()
                        .waitFor())
                .isZero();

        assertThat(remainingOutput()).isEmpty();
        assertThat(machine.snapshot()).isEqualTo(found);
    }

    @Test
    void aFirstWriteDuringShutdownIsRefused() throws Exception {
        start(Script.TURN_ONLY_DURING_SHUTDOWN);

        assertThat(remainingOutput()).containsExactly("false");
        assertThat(machine.snapshot()).isEqualTo(found);
    }

    @Test
    void aWriteThatFailsHalfWayIsRolledBackWithOneMessage() throws Exception {
        dropPrivileges();
        start(Script.TURN_AGAIN);
        assertThat(output.readLine()).isEqualTo("true");
        chmod(cap, "r--r--r--");
        child.getOutputStream().close();

        assertThat(remainingOutput())
                .satisfiesExactly(
                        message -> assertThat(message)
                                .startsWith(
                                        "jompe: no longer controlling the frequency: cannot write 1300000 to " + cap)
                                .contains("not every original setting is back: cannot write 2400000 to " + cap),
                        results -> assertThat(results).isEqualTo("false false []"));
        assertThat(pinned.resolve("scaling_governor")).hasContent("ondemand");
    }

    @Test
    void aPropertyWinsOverTheEnvironmentAndNothingIsPrinted() throws Exception {
        options.add("-Djompe.knobs=none");
        start(Script.DESCRIBE);

        assertThat(remainingOutput()).containsExactly("MEASURED NONE 0");
    }

    @Test
    void aBadVariableIsNamedAsTheUserSpelledIt() throws Exception {
        environment.put("JOMPE_KNOBS", "root");
        start(Script.DESCRIBE);

        assertThat(remainingOutput().get(0))
                .endsWith("JOMPE_KNOBS is \"root\", but it must be one of: process, system, none");
    }

    @Test
    void anUnprivilegedUserLearnsWhichFilesAreDenied() throws Exception {
        chmod(counter, "---------");
        chmod(cap, "r--r--r--");
        dropPrivileges();
        start(Script.DESCRIBE);

        String denied = ": permission denied (docs/platforms.md shows how to grant it)";
        assertThat(remainingOutput())
                .containsExactly(
                        "ESTIMATED SYSTEM 0",
                        "powercap RAPL is unavailable: cannot read " + counter + denied,
                        "cpufreq is unavailable: cannot write to " + cap + denied);
    }

    @Test
    void aUserWhoMayOnlyCapIsServedByCapping() throws Exception {
        chmod(pinned.resolve("scaling_governor"), "r--r--r--");
        dropPrivileges();
        startAndAwaitChange(Script.RETURN);

        assertThat(pinned.resolve("scaling_max_freq")).hasContent("1200000");
    }

    private void start(Script script) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        command.addAll(options);
        command.addAll(List.of(ChildProgram.class.getName(), script.name()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        child = builder.start();
        output = child.inputReader(UTF_8);
    }

    private void startAndAwaitChange(Script script) throws IOException {
        start(script);
        assertThat(output.readLine()).isEqualTo("true");
        assertThat(machine.snapshot()).isNotEqualTo(found);
    }

    private List<String> remainingOutput() throws InterruptedException {
        child.waitFor();
        return output.lines().toList();
    }

    /** File modes do not bind root, so a child of root gives that right up. */
    private void dropPrivileges() {
        if (System.getProperty("user.name").equals("root")) {
            assumeTrue(Files.isExecutable(Path.of("/usr/bin/setpriv")));
            String rights = "-dac_override,-dac_read_search";
            launcher.addAll(List.of("/usr/bin/setpriv", "--inh-caps=" + rights, "--bounding-set=" + rights));
        }
    }

    private static void chmod(Path file, String permissions) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }

    private static boolean isIgnored(int signal) throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("SigIgn:"))
                .map(line -> Long.parseUnsignedLong(
                        line.substring("SigIgn:".length()).strip(), 16))
                .anyMatch(mask -> (mask >> (signal - 1) & 1) == 1);
    }
}
