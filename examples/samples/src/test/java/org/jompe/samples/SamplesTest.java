package org.jompe.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jompe.Omp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    private static List<String> samples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/java/org/jompe/samples"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".java") && !name.equals("package-info.java"))
                    .map(name -> name.replace(".java", ""))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Arguments> samplesAndTeams() throws IOException {
        return samples().stream().flatMap(sample -> Stream.of(1, 2, 3, 7).map(team -> Arguments.of(sample, team)));
    }

    /** A sample throws if its result is wrong. */
    @ParameterizedTest(name = "{0} with a team of {1}")
    @MethodSource("samplesAndTeams")
    void passesItsOwnCheck(String sample, int team) throws ReflectiveOperationException {
        var printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            Omp.setNumThreads(team);
            Class.forName("org.jompe.samples." + sample)
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        assertThat(printed.toString(UTF_8)).isNotBlank();
    }

    @Test
    void theReadmeLinksToEverySample() throws IOException {
        assertThat(Files.readString(Path.of("README.md")))
                .contains(samples().stream().map(sample -> sample + ".java)").toList());
    }
}
