package org.jompe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DvsWorkflowTest {
    /** It spins by its own CPU clock, so that the phases have their shares on a loaded machine too. */
    private static final String PROGRAM = "\uFEFF" + """
            import java.lang.management.ManagementFactory;
            class Main {
                static void spin(long millis) {
                    var clock = ManagementFactory.getThreadMXBean();
                    long end = clock.getCurrentThreadCpuTime() + millis * 1_000_000;
                    while (clock.getCurrentThreadCpuTime() < end) {}
                }
                static void fetch() { spin(90); } // é
                public static void main(String[] args) throws Exception {
                    if (!args[0].equals("--steps") || System.in.read() < 0) throw new IllegalStateException("wrong arguments");
                    fetch();
                    spin(30);
                    System.exit(3);
                }
            }
            """.replace("\n", "\r\n");

    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {}

    @AfterEach
    void clearSettings() {
        Stream.of("platform", "simulated.boundness", "sysfs").forEach(name -> System.clearProperty("jompe." + name));
    }

    @Test
    void aProgramGoesThroughProfileSelectAndApply() throws IOException {
        System.setProperty("jompe.platform", "simulated:desktop");
        System.setProperty("jompe.simulated.boundness", "1,fetch=0");
        Path source = Files.writeString(folder.resolve("Main.java"), PROGRAM);
        Path profile = folder.resolve("profile.json");
        Path plan = Files.writeString(folder.resolve("plan.json"), "the user's own");

        Result profiled = dvs("profile", "-o", profile, "--input", source, "--steps", 5, source, "--steps");
        assertThat(profiled.err).contains("exits with status 3").doesNotContain("names no part");
        assertThat(profiled.out)
                .contains("simulated (desktop)")
                .containsPattern("0\\.00 \\+- 0\\.00 .*Main.java:11 call \\(fetch\\)");
        assertThat(dvs("select", profile, "-o", plan).out).containsPattern("1600 MHz .*\\(\\w+\\)");
        assertThat(folder.resolve("plan.json.bak")).hasContent("the user's own");

        assertThat(dvs("apply", plan, "--in-place").err).contains("JOMPE_SIMULATED_BOUNDNESS='fetch=0'");
        assertThat(new String(Files.readAllBytes(source), UTF_8))
                .startsWith("\uFEFF")
                .contains("//#omp region frequency(1600) name(fetch)\r\n", "é")
                .doesNotContainPattern("[^\r]\n");

        assertFails(dvs("apply", plan), "Main.java: error: changed since it was profiled");
        assertFails(dvs("apply", profile), "not a jompe-dvs-plan file");
        String stored = Files.readString(profile);
        Files.writeString(profile, stored.replace("\"version\" : 1", "\"version\" : 2"));
        assertFails(dvs("select", profile), "version 2 of jompe-dvs-profile");
        Files.writeString(profile, stored.replace("\"visits\"", "\"visit\""));
        assertFails(dvs("select", profile), "missing or wrong at /regions/0/visits");
        Files.writeString(profile, stored.substring(0, 200));
        assertFails(dvs("select", profile), "is not part of one whole JSON value");
    }

    @Test
    void aProgramThatFailsIsShownAndNotProfiled() throws IOException {
        System.setProperty("jompe.platform", "simulated:desktop");
        Path source = Files.writeString(folder.resolve("Main.java"), PROGRAM);

        Result result = dvs("profile", "-o", folder.resolve("p.json"), "--input", source, source, "other");

        assertFails(result, "wrong arguments");
        assertThat(result.err).contains("JOMPE_SIMULATED_BOUNDNESS names no part of it");
        assertThat(folder.resolve("p.json")).doesNotExist();
    }

    @Test
    void withoutFrequencyControlASimulationIsOffered() throws IOException {
        System.setProperty("jompe.sysfs", folder.toString());
        Path source = Files.writeString(folder.resolve("Main.java"), PROGRAM);

        assertFails(
                dvs("profile", "-o", folder.resolve("p.json"), "--input", source, source),
                "JOMPE_PLATFORM=simulated:desktop");
    }

    private static void assertFails(Result result, String cause) {
        assertThat(result.err).contains(cause);
        assertThat(result.status).isOne();
        assertThat(result.out).isEmpty();
    }

    private static Result dvs(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Jompe.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("dvs"), Stream.of(arguments).map(String::valueOf))
                        .toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }
}
