package org.jompe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DvsBoundCommandTest {
    private static final String TABLE = "mhz,seconds,joules/1000,20,50/2000,10,100";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0.05, 0.9750", "5%, 0.9750", "0, 1.0000", "1, 0.5000", "300%, 0.5000"})
    void printsOneNumber(String slowdown, String bound) throws IOException {
        assertThat(bound(TABLE, slowdown)).isZero();

        assertThat(out).hasToString(bound + System.lineSeparator());
        assertThat(err.toString()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "threads,mhz,seconds,joules,note/4,2000,10,100,/4.0,1000,20,50,",
                "\uFEFFJoules;MHz;Seconds;program\r/100,0;2000;10,0;x264\r/\r/50,0;1000;20,0;x264\r/"
            })
    void takesOtherColumnsThatAreConstant(String table) throws IOException {
        assertThat(bound(table, "0.05")).isZero();

        assertThat(out.toString().strip()).isEqualTo("0.9750");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "threads,mhz,seconds,joules/4,2000,10,100/2,1000,20,50 | t.csv:3:1: error: threads differs from line 2",
                "mhz,seconds,joules,run/2000,10,100,a/1000,20,50,b | t.csv:3:12: error: run differs",
                "threads,seconds,joules/4,10,100 | t.csv:1:1: error: no column is a frequency",
                "mhz,seconds,joules/2000,10,100/2000,11,90 | line 2 has the same configuration",
                "mhz,seconds,joules/2000,0,100 | seconds is '0'",
                "mhz,seconds,joules | no rows"
            })
    void aFaultInTheTableEndsWithStatus1(String table, String message) throws IOException {
        assertThat(bound(table, "0.05")).isEqualTo(1);

        assertThat(err.toString()).contains(message);
        assertThat(out.toString()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-0.1", "NaN", "0,05", ""})
    void aWrongSlowdownEndsWithStatus2(String slowdown) throws IOException {
        assertThat(bound(TABLE, slowdown)).isEqualTo(2);

        assertThat(err.toString()).contains("such as 0.05");
    }

    @ParameterizedTest
    @CsvSource({"5, 500%", "1.5, 150%"})
    void aPercentageWithoutItsSignIsRefused(String slowdown, String meaning) throws IOException {
        assertThat(bound(TABLE, slowdown)).isEqualTo(2);

        assertThat(err.toString()).contains("would mean " + meaning, "as in " + slowdown + "%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GHz", "khz", "frequency"})
    void takesEachNameThatAFrequencyHas(String heading) throws IOException {
        assertThat(bound(heading + ",seconds,joules/1.0,20,50/2.0,10,100", "5%"))
                .isZero();

        assertThat(out.toString().strip()).isEqualTo("0.9750");
    }

    /** A slash stands for a line end. */
    private int bound(String table, String slowdown) throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), table.replace('/', '\n'));
        return Jompe.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute("dvs", "bound", file.toString(), "--slowdown", slowdown);
    }
}
