package org.jompe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayCommandTest {
    private static final String TABLE = "threads,mhz,seconds,joules\n1,800,4,40\n2,800,2,30\n2,1600,1,60\n";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void scoresTheSearchBesideThePapersAndTheDefault() throws IOException {
        assertThat(replay(TABLE, "--objective=E", "--runs=3", "--noise=4%")).isZero();

        assertThat(out.toString())
                .contains("noise 4.00%", "optimum: threads=2 mhz=800", "\nguided ", "\npaper ")
                .containsPattern("default +100.00% +100.00% +0.00% +0.00%");
        assertThat(err.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"--runs=1", "--trace"})
    void saysWhichColumnsItTookForParams(String option) throws IOException {
        assertThat(replay("run,threads,freq,seconds,joules\n1,1,8,4,40\n2,2,9,2,30\n", "--objective=E", option))
                .isZero();

        assertThat(err.toString()).contains("as params, which the search sets: run, freq" + System.lineSeparator());
    }

    @Test
    void aTraceIsCsvAndNothingElse() throws IOException {
        assertThat(replay(TABLE, "--objective=E", "--trace", "--runs=2", "--executions=1", "--search=paper"))
                .isZero();

        assertThat(out).hasToString("run,execution,threads,mhz\n1,1,2,1600\n2,1,2,1600\n");
    }

    @ParameterizedTest
    @CsvSource({"--noise=0, --runs=1", "--trace, --runs=100000"})
    void anOutputThatFailsEndsWithStatus1(String option, String runs) throws IOException {
        Path table = Files.writeString(folder.resolve("t.csv"), TABLE);
        Writer closed = Writer.nullWriter();
        closed.close();

        int status = Jompe.commandLine()
                .setOut(new PrintWriter(closed))
                .setErr(new PrintWriter(err))
                .execute("replay", table.toString(), "--objective=E", option, runs);

        assertThat(status).isEqualTo(1);
        assertThat(err.toString()).contains("cannot write to standard output");
    }

    @Test
    void aFaultInTheTableEndsWithStatus1() throws IOException {
        assertThat(replay(TABLE + "3,800,x,1\n", "--objective=E")).isEqualTo(1);

        assertThat(err.toString()).contains("t.csv:5:7: error: seconds is 'x'");
        assertThat(out.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "--objective=X, --trace, --objective",
        "--objective=E : T < 1 / fps, --trace, must be a number",
        "--objective=E, --search=best, neither guided nor paper",
        "--objective=E, --noise=NaN, --noise",
        "--objective=E, --noise=3, as in 3%",
        "--objective=E, --noise=300%, at most 200%",
        "--objective=E, --runs=0, --runs",
        "--objective=E, --executions=-1, --executions"
    })
    void wrongUsageEndsWithStatus2(String objective, String option, String message) throws IOException {
        assertThat(replay(TABLE, objective, option)).isEqualTo(2);

        assertThat(err.toString().lines()).first().asString().contains(message);
    }

    private int replay(String table, String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(
                0,
                List.of(
                        "replay",
                        Files.writeString(folder.resolve("t.csv"), table).toString()));
        return Jompe.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments.toArray(String[]::new));
    }
}
