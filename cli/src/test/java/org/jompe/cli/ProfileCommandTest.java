package org.jompe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.ProfileReader;
import org.jompe.analysis.profile.Restriction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Profiles real programs from a JVM of its own. The margins are wide: docs/profile.md has the accuracy. */
class ProfileCommandTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @BeforeAll
    static void compileWorkloads() {
        String out = classes.toString();
        assertThat(Jompe.commandLine().execute("translate", "src/test/resources/profile", "-d", out))
                .isZero();
        String source = classes.resolve("Workloads.java").toString();
        String container = classes.resolve("Container.java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", CLASS_PATH, source, container))
                .isZero();
    }

    @AfterEach
    void stopProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void theStreamsAndTheStatusAreTheProgramsAndWorkersCountForTheirRegions() throws Exception {
        Process jompe = start("-Djompe.meter=estimate", "-cp", withRuntime(), "Workloads", "echo", "20000000", "700");
        try (var input = jompe.getOutputStream()) {
            input.write("hello".getBytes(UTF_8));
        }

        assertThat(jompe.getInputStream()).hasContent("hello");
        assertThat(jompe.waitFor()).isEqualTo(7);
        Profile work = new Restriction(null, "light").apply(saved());
        assertThat(work.regions()).extracting(row -> row.item().name()).containsExactly("big", "small");
        assertThat(new Restriction("big", "main").apply(work).total().shareOf(work.total()))
                .isBetween(0.6, 0.9);
    }

    @Test
    void regionsAreSeenWhenTheRuntimeComesWithAClassLoaderOfItsOwn() throws Exception {
        Process jompe = start(
                "-Djompe.meter=estimate", "-cp", classes, "Container", withRuntime(), "regions", "20000000", "160");

        assertThat(jompe.waitFor()).isZero();
        assertThat(saved().regions()).extracting(row -> row.item().name()).contains("big", "small");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aTerminatedRunUnderASecurityManagerHasAProfileWithTheMetersJoules() throws Exception {
        String manager = "-Djava.security.manager=" + (Runtime.version().feature() < 24 ? "default" : "disallow");
        Path processor = zone("intel-rapl:0", "package-0");
        Path memory = zone("intel-rapl:0:0", "dram");
        Process jompe = start(
                "-Djompe.sysfs=" + folder.resolve("sys"), manager, "-cp", classes, "Workloads", "wait", "1000", "700");
        long start = System.nanoTime();
        while (!jompe.waitFor(5, TimeUnit.MILLISECONDS)) {
            long micros = (System.nanoTime() - start) / 1000;
            Files.writeString(processor, 20 * micros + "\n", WRITE);
            Files.writeString(memory, 5 * micros + "\n", WRITE);
            if (jompe.getInputStream().available() > 0) {
                jompe.toHandle().destroy();
            }
        }

        Profile profile = saved();
        assertThat(profile.run().sourceKind()).isEqualTo("measured");
        assertThat(profile.total().joules() / profile.run().seconds()).isCloseTo(25, withinPercentage(30));
        assertThat(profile.total().memoryJoules() / profile.total().joules()).isBetween(0.1, 0.3);
        assertThat(profile.methods().subList(0, 2))
                .extracting(row -> row.item().name())
                .containsExactly("Workloads.heavy", "Workloads.light");
        assertThat(profile.run().notes()).isEmpty();
        assertThat(folder.resolve("t mp")).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | profile | Give one of
            2 | profile -o x.pdf -- java App | must end in .html
            2 | profile -o x.json --compare a.json b.json | a comparison is written as
            1 | profile -o missing/x.json -- java App | its directory does not exist
            1 | profile --source missing -- java App | no such file or folder
            1 | profile --from missing.json | no such file or folder
            """)
    void aMistakeIsToldBeforeAnythingRuns(int status, String words, String message) {
        StringWriter err = new StringWriter();

        assertThat(Jompe.commandLine().setErr(new PrintWriter(err)).execute(words.split(" ", -1)))
                .isEqualTo(status);
        assertThat(err.toString()).contains(message);
    }

    private static String withRuntime() {
        return classes + File.pathSeparator + CLASS_PATH;
    }

    private Process start(String setting, Object... program) throws Exception {
        String temporary = "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("t mp"));
        List<String> words = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-cp", CLASS_PATH));
        words.addAll(List.of(setting, temporary, Jompe.class.getName(), "profile", "-o", "saved.json", "--"));
        words.add(JAVA);
        Stream.of(program).map(String::valueOf).forEach(words::add);
        Process process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        started.add(process);
        return process;
    }

    private Profile saved() throws Exception {
        assertThat(folder.resolve("errors")).content().contains("Energy profile of", "Wrote saved.json");
        return ProfileReader.read(folder.resolve("saved.json"));
    }

    private Path zone(String zone, String name) throws Exception {
        Path directory =
                Files.createDirectories(folder.resolve("sys/class/powercap").resolve(zone));
        Files.writeString(directory.resolve("name"), name);
        Files.writeString(directory.resolve("max_energy_range_uj"), "262143328850");
        return Files.writeString(directory.resolve("energy_uj"), "0");
    }
}
