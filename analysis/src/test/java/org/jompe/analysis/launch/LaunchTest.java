package org.jompe.analysis.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jompe.translator.files.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class LaunchTest {
    private static final Path BIN = Path.of(System.getProperty("java.home"), "bin");
    private static final String JAVA = BIN.resolve("java").toString();

    static final class Program {
        public static void main(String[] arguments) throws Exception {
            switch (arguments[0]) {
                case "echo" -> {
                    System.out.print(System.getProperty("added") + " " + System.getenv("EXTRA"));
                    System.err.print("complaint");
                    System.exit(3);
                }
                case "input" -> {
                    StandardInput input = StandardInput.of(Optional.empty(), note -> {});
                    System.out.println(input.redirect());
                    System.in.read();
                    input.redirect();
                }
                case "parent" -> {
                    try (Child child = Child.start(program("sleep").builder().redirectOutput(Redirect.DISCARD))) {
                        System.out.println(child.process().pid());
                        child.waitFor();
                    }
                }
                case "patient" -> {
                    try (Child child = Child.start(program("linger").builder())) {
                        System.out.println("started");
                        child.waitFor();
                    }
                }
                case "linger" -> {
                    Runtime.getRuntime().addShutdownHook(new Thread(Program::finishSlowly));
                    System.out.println("started");
                    Thread.sleep(600_000);
                }
                default -> Thread.sleep(600_000);
            }
        }

        private static void finishSlowly() {
            var done = new CompletableFuture<String>();
            System.out.println(
                    done.completeOnTimeout("finished", 1000 * Child.GRACE_SECONDS + 300, TimeUnit.MILLISECONDS)
                            .join());
        }
    }

    @Test
    void refusesWhatIsNoJavaCommand() {
        assertThatThrownBy(() -> JavaCommand.of(List.of(BIN.resolve("javac").toString(), "A.java")))
                .hasMessageContaining("not a java launcher");
        assertThatThrownBy(() -> JavaCommand.of(List.of("java -jar app.jar"))).hasMessageContaining("without quotes");
        assertThatThrownBy(() -> JavaCommand.of(List.of(JAVA))).hasMessageContaining("no program to run");
    }

    @Test
    void givesTheStepsThatReplaceJompeRun() {
        assertThatThrownBy(() -> JavaCommand.of(List.of("bin/jompe", "run", "A.java")))
                .hasMessageContainingAll("jompe translate", "javac -cp", "java -cp \"build/classes:$(jompe classpath)");
    }

    @Test
    void abridgesOnlyLongListsOfPaths() {
        String jars = (":/" + "x".repeat(60) + ".jar").repeat(20);

        assertThat(JavaCommand.abridge("java -cp a:b" + jars + " Main c:d")).isEqualTo("java -cp a:b:... Main c:d");
        assertThat(JavaCommand.abridge("java -cp 'a $1" + jars + "' Main")).isEqualTo("java -cp 'a $1:...' Main");
        assertThat(JavaCommand.abridge("java '--class-path=a b" + jars + "' Main"))
                .isEqualTo("java '--class-path=a b:...' Main");
        assertThat(JavaCommand.abridge("java -cp a:b Main " + jars)).isEqualTo("java -cp a:b Main " + jars);
    }

    @Test
    void printsACommandReadyToPaste() throws InputException {
        assertThat(JavaCommand.of(List.of(JAVA, "-cp", "lib/*", "Main", "it's", ""))
                        .with(List.of("-XX:+UseSerialGC"))
                        .toString())
                .endsWith(" -XX:+UseSerialGC -cp 'lib/*' Main 'it'\\''s' ''");
    }

    @Test
    void capturesOutputOfAProgramWithAddedOptionsAndEnvironment() throws Exception {
        ProcessBuilder builder = program("echo").with(List.of("-Dadded=a b")).builder();
        builder.environment().put("EXTRA", "c");
        Capture.Outcome outcome = Capture.run(builder.redirectInput(Redirect.PIPE), Duration.ofMinutes(2));
        assertThat(outcome.status()).hasValue(3);
        assertThat(outcome.output()).isEqualTo("a b c");
        assertThat(outcome.errors()).endsWith("complaint");
    }

    @Test
    void inputThatComesLateStopsTheRunsThatWouldMissIt() throws Exception {
        Process late = new ProcessBuilder(program("input").words())
                .redirectErrorStream(true)
                .start();
        var output = late.inputReader(StandardCharsets.US_ASCII);
        try (var pipe = late.getOutputStream()) {
            assertThat(output.lines().anyMatch("PIPE"::equals)).isTrue();
            pipe.write(new byte[2]);
        }

        assertThat(output.lines()).anyMatch(line -> line.contains("give --input - to wait for it"));
        assertThat(late.waitFor()).isOne();
    }

    @Test
    void killsAProgramAtItsLimit() throws Exception {
        try (Child child = Child.start(new ProcessBuilder(program("sleep").words()))) {
            assertThat(child.waitFor(Duration.ofMillis(20))).isEmpty();
            assertThat(child.process().isAlive()).isFalse();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aChildEndsWhenItsParentIsKilled() throws Exception {
        try (Child parent = Child.start(new ProcessBuilder(program("parent").words()))) {
            String pid = parent.process().inputReader(StandardCharsets.US_ASCII).readLine();
            ProcessHandle orphan = ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
            parent.process().destroyForcibly();
            // An orphan that nobody reaps counts as alive, but has no command.
            long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
            while (orphan.info().command().isPresent() && System.nanoTime() < deadline) {
                Thread.sleep(10);
            }
            assertThat(orphan.info().command()).isEmpty();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aChildFinishesItsShutdownHooksWhenItsParentIsTerminated() throws Exception {
        try (Child parent = Child.start(new ProcessBuilder(program("patient").words()))) {
            var output = parent.process().inputReader(StandardCharsets.US_ASCII);
            assertThat(List.of(output.readLine(), output.readLine())).containsOnly("started");
            parent.process().toHandle().destroy();
            assertThat(output.readLine()).isEqualTo("finished");
        }
    }

    private static JavaCommand program(String mode) throws InputException {
        return JavaCommand.of(
                List.of(JAVA, "-cp", System.getProperty("java.class.path"), Program.class.getName(), mode));
    }
}
