package org.jompe.analysis.flags;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jompe.analysis.flags.Transcript.Fact;
import org.jompe.analysis.launch.Capture;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.analysis.launch.StandardInput;
import org.jompe.document.Units;
import org.jompe.translator.files.InputException;

/**
 * A user's program, and how to measure one run of it.
 *
 * @param written files that are part of its output
 */
record Program(JavaCommand command, StandardInput input, List<Path> written, ChildMeter meter) {
    /** A JVM that a flag crashes must not litter the user's folder. */
    private static final List<String> NO_CRASH_FILES =
            List.of("-XX:+ErrorFileToStderr", "-XX:-DumpReplayDataOnError", "-XX:-CreateCoredumpOnCrash");

    private static final Pattern CAUSE = Pattern.compile("^(Exception in thread|#  \\S)");
    private static final int MOST_COMPLAINT = 200;

    /** How a run went, and the facts of its output if it gave a sample. */
    record Observation(Outcome outcome, Map<Fact, Long> facts) {}

    Observation run(FlagSet flags, double limit) throws InputException, InterruptedException {
        ProcessBuilder builder =
                command.with(flags.options()).with(NO_CRASH_FILES).builder().redirectInput(input.redirect());
        List<Long> modified =
                written.stream().map(file -> file.toFile().lastModified()).toList();
        ChildMeter.Reading reading = meter.read();
        try (Capture capture = Capture.start(builder)) {
            OptionalInt status = capture.child().waitFor(Duration.ofNanos((long) (limit * 1e9)));
            double seconds = (System.nanoTime() - capture.child().startNanos()) / 1e9;
            if (status.isEmpty()) {
                return failure(Fault.Kind.TOO_SLOW, "was still running after " + Units.amount(limit, "s"));
            }
            if (status.getAsInt() != 0) {
                return failure(Fault.Kind.CRASHED, "exited with status " + status.getAsInt() + complaint(capture));
            }
            return new Observation(new Sample(seconds, reading.joules(seconds)), facts(capture, modified));
        } catch (IOException failure) {
            throw InputException.at(command.launcher(), failure);
        }
    }

    private Map<Fact, Long> facts(Capture capture, List<Long> modified) throws IOException {
        Map<Fact, Long> facts = new LinkedHashMap<>(Transcript.factsOf("standard output", capture.output()));
        facts.putAll(Transcript.factsOf("standard error", capture.errors()));
        for (int i = 0; i < written.size(); i++) {
            Path file = written.get(i);
            // What an earlier run has left must not pass for this one's.
            boolean fresh = file.toFile().lastModified() != modified.get(i);
            facts.put(writingOf(file), fresh ? 1L : 0L);
            if (fresh && Files.isRegularFile(file)) {
                try (InputStream content = Files.newInputStream(file)) {
                    facts.putAll(Transcript.factsOf(file.toString(), content));
                }
            }
        }
        return facts;
    }

    /** Returns the fact that is 1 if a run wrote the file. */
    static Fact writingOf(Path file) {
        return new Fact("whether " + file + " is written", 0);
    }

    private static Observation failure(Fault.Kind kind, String detail) {
        return new Observation(new Fault(kind, detail), Map.of());
    }

    /** Returns the line most likely to give the cause: an exception or a signal, or else the last that is not boilerplate. */
    private static String complaint(Capture capture) throws IOException {
        List<String> lines = (Capture.text(capture.output()) + "\n" + Capture.text(capture.errors()))
                .lines()
                .filter(line -> !line.isBlank() && !Character.isWhitespace(line.charAt(0)))
                .filter(line -> !line.startsWith("Error: Could not create") && !line.startsWith("Error: A fatal"))
                .toList();
        return lines.stream()
                .filter(CAUSE.asPredicate())
                .findFirst()
                .or(() -> lines.stream().reduce((earlier, later) -> later))
                .map(line -> ": " + Phrases.excerpt(line, MOST_COMPLAINT))
                .orElse("");
    }
}
