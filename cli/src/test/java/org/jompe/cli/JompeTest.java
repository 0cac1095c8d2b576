package org.jompe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JompeTest {
    @TempDir
    Path home;

    private record Outcome(int status, String out, String err) {}

    private static Outcome jompe(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Jompe.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "run --help", "translate -h", "--version", "classpath"})
    void answersGoToStdout(String arguments) {
        Outcome outcome = jompe(arguments.split(" ", -1));

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).containsAnyOf("jompe", "runtime");
        assertThat(outcome.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "transalte",
                "run",
                "run ",
                "run --fast A.java",
                "translate a",
                "translate -d b",
                "translate a -d b --encoding morse",
                "classpath x"
            })
    void wrongUsageIsStatusTwo(String arguments) {
        Outcome outcome = jompe(arguments.isEmpty() ? new String[0] : arguments.split(" ", -1));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).isNotEmpty().doesNotContain("Exception");
    }

    @Test
    void aFaultInTheInputIsStatusOne() {
        Path missing = home.resolve("Missing.java");

        assertThat(jompe(
                        "translate",
                        missing.toString(),
                        "-d",
                        home.resolve("out").toString()))
                .isEqualTo(new Outcome(1, "", missing + ": error: no such file or folder" + System.lineSeparator()));
    }

    @Test
    void translatesQuietly() throws Exception {
        Path source = Files.writeString(home.resolve("A.java"), "package p; class A {}");

        assertThat(jompe(
                        "translate",
                        source.toString(),
                        "-d",
                        home.resolve("out").toString()))
                .isEqualTo(new Outcome(0, "", ""));
        assertThat(home.resolve("out/p/A.java")).hasSameBinaryContentAs(source);
    }

    @Test
    void runsAProgramWithItsOwnArgumentsInputAndStatus() throws Exception {
        Path source = Files.writeString(home.resolve("Echo.java"), """
                public class Echo {
                    public static void main(String[] args) throws Exception {
                        int team = 0;
                        //#omp parallel for num_threads(3) reduction(max:team)
                        for (int i = 0; i < 9; i++) team = Math.max(team, org.jompe.Omp.getNumThreads());
                        System.out.print(team + " " + java.util.List.of(args) + new String(System.in.readAllBytes()));
                        System.exit(42);
                    }
                }
                """);
        Path scratch = Files.createDirectory(home.resolve("scratch \"1\" #\\"));
        Process process = new ProcessBuilder(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + scratch,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Jompe.class.getName(),
                        "run",
                        source.toString(),
                        "--",
                        "--help",
                        "@" + source,
                        "",
                        "a b"))
                .redirectInput(Files.writeString(home.resolve("input"), "typed").toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(process.getInputStream()).hasContent("3 [--, --help, @" + source + ", , a b]typed");
        assertThat(process.waitFor()).isEqualTo(42);
        assertThat(scratch).isEmptyDirectory();
    }
}
