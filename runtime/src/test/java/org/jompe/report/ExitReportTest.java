package org.jompe.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole runs, in a JVM of their own, on a temporary /sys. */
class ExitReportTest {
    @TempDir
    Path directory;

    @Test
    void unsetNothingIsPrinted() throws Exception {
        assertThat(run(Map.of())).isEmpty();
    }

    @Test
    void aDashPrintsTextAndABadSearchIsNamedAndIgnored() throws Exception {
        assertThat(run(Map.of("JOMPE_REPORT", "-", "JOMPE_SEARCH", "best")))
                .startsWith("jompe: JOMPE_SEARCH is \"best\", but it must be one of: guided, paper; ignoring it")
                .contains("joules burned", "Region frame at Child.java:9", "estimated", "scaling = 1, Q = 0");
    }

    @Test
    void badSettingsAreEachOneLine() throws Exception {
        assertThat(run(Map.of("JOMPE_REPORT", "run.xml", "JOMPE_KNOBS", "all")).lines())
                .containsExactly(
                        "jompe: JOMPE_REPORT is \"run.xml\", but it must be a .json or .html file, or - for text on stderr;"
                                + " no report will be written",
                        "jompe: JOMPE_KNOBS is \"all\", but it must be one of: process, system, none; measuring only");
    }

    @Test
    void aPageIsWritten() throws Exception {
        assertThat(run(Map.of("JOMPE_REPORT", "run.HTML"))).isEmpty();

        assertThat(directory.resolve("run.HTML"))
                .content()
                .startsWith("<!DOCTYPE html>")
                .contains("Child.java:9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"package.json", "index.html"})
    void aUsersOwnFileIsKeptAndAnEarlierReportReplaced(String name) throws Exception {
        Path file = Files.writeString(directory.resolve(name), "mine");

        assertThat(run(Map.of("JOMPE_REPORT", name)).lines())
                .containsExactly("jompe: " + name + " was not a report, so it is kept as " + name + ".bak");
        assertThat(run(Map.of("JOMPE_REPORT", name))).isEmpty();

        assertThat(directory.resolve(name + ".bak")).hasContent("mine");
        assertThat(file).content().contains("Child.java:9");
    }

    @Test
    void aFileThatCannotBeWrittenIsOneLine() throws Exception {
        Path file = Files.createDirectory(directory.resolve("run.json"));

        assertThat(run(Map.of("JOMPE_REPORT", file.toString())).lines())
                .containsExactly("jompe: cannot write the report to " + file + ": it is not a regular file");
    }

    @Test
    void aMissingFolderIsMade(@TempDir Path folder) {
        Path file = folder.resolve("absent/run.json");

        ReportFile.write(file, "{}");

        assertThat(file).hasContent("{}");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRegionFindsTheFrugalFrequencyByTheCounterAndLeavesTheMachineAsItWas() throws Exception {
        Files.createDirectories(directory.resolve("dev/shm"));
        writeCounter();
        write(ChildProgram.MAXIMUM, "3000000");
        write(ChildProgram.MAXIMUM + "/../scaling_min_freq", "1000000");
        write(ChildProgram.MAXIMUM + "/../scaling_available_frequencies", "3000000 2000000 1000000");

        Map<String, String> settings =
                Map.of("JOMPE_REPORT", "run.json", "JOMPE_KNOBS", "system", "JOMPE_CACHE", "cache.json");

        assertThat(run(settings, "burn")).isEmpty();

        JsonNode report =
                new ObjectMapper().readTree(directory.resolve("run.json").toFile());
        double burned = report.at("/figures/joules burned").doubleValue();
        assertThat(report.get("joules").doubleValue()).isPositive().isCloseTo(burned, within(1e-6));
        assertThat(report.at("/regions/0/joules").doubleValue()).isCloseTo(burned, within(1e-6));
        assertThat(report.at("/energy/0/sharedJoules")).isEqualTo(report.at("/joules"));
        assertThat(report.at("/energy/0/ownJoules").doubleValue()).isPositive().isLessThanOrEqualTo(burned + 1e-6);
        assertThat(report.at("/regions/0/energy/0/source").textValue()).isEqualTo("measured");
        assertThat(report.at("/regions/0/configuration/mhz").intValue()).isEqualTo(2000);
        assertThat(report.at("/regions/0/configuration/params/scaling").intValue())
                .isEqualTo(2);
        assertThat(sysfs().resolve(ChildProgram.MAXIMUM)).content().isEqualToIgnoringWhitespace("3000000");

        assertThat(run(settings)).as("a later run of one execution").isEmpty();

        JsonNode later =
                new ObjectMapper().readTree(directory.resolve("run.json").toFile());
        assertThat(later.at("/regions/0/search/fromCache").booleanValue()).isTrue();
        assertThat(later.at("/regions/0/configuration")).isEqualTo(report.at("/regions/0/configuration"));
    }

    @Test
    void theEstimatesIdleTermIsSharedWithOtherProcesses() throws Exception {
        FirstReport.Figures first = FirstReport.Figures.parse(
                run(FirstReport.class, Map.of("JOMPE_METER", "estimate", "JOMPE_WATTS", "7,50")));

        assertThat(first.sharedJoules())
                .isCloseTo(7 * first.seconds(), within(1e-9))
                .isLessThan(first.joules());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theFirstReportIsMeasuredBeforeAnyRegionHasRunAndSharesAllOfTheCounter() throws Exception {
        writeCounter();

        FirstReport.Figures first = FirstReport.Figures.parse(run(FirstReport.class, Map.of()));

        assertThat(first.source()).startsWith("measured");
        assertThat(first.sharedJoules()).isPositive().isEqualTo(first.joules());
    }

    private void writeCounter() throws IOException {
        write(ChildProgram.COUNTER, "0");
        write(ChildProgram.COUNTER + "/../name", "package-0");
        write(ChildProgram.COUNTER + "/../max_energy_range_uj", "262143328850");
    }

    private Path sysfs() throws IOException {
        return Files.createDirectories(directory.resolve("sys"));
    }

    private void write(String path, String value) throws IOException {
        Path file = sysfs().resolve(path).normalize();
        Files.createDirectories(file.getParent());
        Files.writeString(file, value + "\n");
    }

    private String run(Map<String, String> settings, String... args) throws IOException, InterruptedException {
        return run(ChildProgram.class, settings, args);
    }

    /** Returns what the program printed on stderr, having checked that it ended well and printed nothing else. */
    private String run(Class<?> program, Map<String, String> settings, String... args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djompe.sysfs=" + sysfs(),
                "-cp",
                System.getProperty("java.class.path"),
                program.getName()));
        command.addAll(List.of(args));
        Path out = directory.resolve("out");
        Path err = directory.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("JOMPE_") || name.contains("JAVA_"));
        builder.environment().putAll(settings);
        Process process = builder.start();
        try {
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
        assertThat(out).isEmptyFile();
        return Files.readString(err);
    }
}
