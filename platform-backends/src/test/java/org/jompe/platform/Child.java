package org.jompe.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A {@link ChildProgram} in a JVM of its own, on a made-up machine. Set its fields, then start it. */
final class Child implements AutoCloseable {
    private static final String SETPRIV = "/usr/bin/setpriv";

    final List<String> options = new ArrayList<>(List.of(
            "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"));
    final Map<String, String> environment = new HashMap<>();
    String classPath = System.getProperty("java.class.path");
    private final List<String> launcher = new ArrayList<>();
    private Process process;
    private BufferedReader output;

    Child(FakeMachine machine) {
        environment.put("JOMPE_SYSFS", machine.sysfs().toString());
        environment.put("JOMPE_KNOBS", "system");
        options.add("-Djna.tmpdir=" + machine.root().resolve("jna"));
    }

    static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    /** File modes and perf's rules do not bind root, so a child of root gives up every capability. */
    Child unprivileged() {
        if (isRoot()) {
            assumeTrue(Files.isExecutable(Path.of(SETPRIV)));
            launcher.addAll(List.of(SETPRIV, "--inh-caps=-all", "--bounding-set=-all"));
        }
        return this;
    }

    Child start(ChildProgram.Script script) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, ChildProgram.class.getName(), script.name()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        process = builder.start();
        output = process.inputReader(UTF_8);
        return this;
    }

    /** Starts it, and waits until it has turned its knobs. */
    Child startTurning(ChildProgram.Script script) throws IOException {
        assertThat(start(script).output.readLine()).isEqualTo("true");
        return this;
    }

    ProcessHandle guardian() {
        return process.children().findFirst().orElseThrow();
    }

    /** Lets it go on, and returns its exit status. */
    int finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        return process.waitFor();
    }

    void signal(String signal) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
        process.waitFor();
    }

    /** Returns what it prints on stdout and stderr until it ends. */
    List<String> remainingOutput() throws InterruptedException {
        List<String> lines = output.lines().toList();
        process.waitFor();
        return lines;
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly();
        }
    }
}
