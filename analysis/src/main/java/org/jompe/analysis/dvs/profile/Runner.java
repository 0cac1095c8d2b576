package org.jompe.analysis.dvs.profile;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jompe.analysis.dvs.outline.Outline;
import org.jompe.analysis.dvs.probe.Assignment;
import org.jompe.analysis.dvs.probe.JompeProbe;
import org.jompe.analysis.dvs.probe.Recording;
import org.jompe.analysis.launch.AgentJar;
import org.jompe.analysis.launch.Capture;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;

/** Compiles a program with probes, and runs it in a JVM of its own each time. */
final class Runner {
    /** A program that fails sooner than this has not got to its work. */
    private static final double LEAST_SECONDS_OF_WORK = 0.1;

    private static final int FIRST_SIGNAL_STATUS = 129;
    private static final int LINES_SHOWN = 20;

    /**
     * The probes' frames are larger, hence the stack. The program's own regions run their default configuration, and
     * leave the knobs and the simulation to the profile.
     */
    private static final List<String> OPTIONS =
            List.of("--enable-native-access=ALL-UNNAMED", "-Xss16m", "-Djompe.knobs=none", "-Djompe.platform=auto");

    private final Subject subject;
    private final List<Path> files;
    private final Outline outline;
    private final Path scratch;
    private final Path agent;
    private final Consumer<String> notes;
    private List<String> launch = List.of();
    private @Nullable Integer firstStatus;
    private boolean followsHelper;

    Runner(Subject subject, List<Path> files, Outline outline, Path scratch, Consumer<String> notes)
            throws IOException {
        this.subject = subject;
        this.files = files;
        this.outline = outline;
        this.scratch = scratch;
        this.notes = notes;
        agent = AgentJar.write(scratch, JompeProbe.class, List.of(), List.of());
    }

    void compile(Set<Integer> probed) throws IOException, InputException {
        Map<Path, String> texts = new HashMap<>();
        for (int file = 0; file < files.size(); file++) {
            texts.put(files.get(file), outline.instrument(file, probed));
        }
        launch = subject.build()
                .compile(
                        texts,
                        List.of(AgentJar.libraryOf(JompeProbe.class)),
                        Files.createTempDirectory(scratch, "classes"))
                .launch();
    }

    /** From now on follows the one thread to which the program leaves its work. */
    void followHelper() {
        followsHelper = true;
    }

    Recording run(Assignment.@Nullable Simulated simulated) throws InputException, InterruptedException {
        Path assignment = scratch.resolve("assignment");
        Path recording = scratch.resolve("recording");
        try {
            Files.write(recording, new byte[0]);
            try (var out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(assignment)))) {
                out.writeObject(new Assignment(outline.sites().size(), followsHelper, simulated));
            }
            try (Capture capture = Capture.start(builder(assignment, recording))) {
                int status = capture.child().waitFor();
                return judge(status, read(recording), capture);
            }
        } catch (IOException | ClassNotFoundException failure) {
            throw InputException.at(scratch, String.valueOf(failure.getMessage()));
        }
    }

    private ProcessBuilder builder(Path assignment, Path recording) throws InputException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        command.addAll(subject.javaOptions());
        command.add("-D" + JompeProbe.ASSIGNMENT + "=" + assignment);
        command.add("-D" + JompeProbe.RECORDING + "=" + recording);
        command.add("-javaagent:" + agent);
        command.addAll(launch);
        command.addAll(subject.arguments());
        var builder = new ProcessBuilder(command).redirectInput(subject.input().redirect());
        builder.environment().keySet().removeAll(List.of("JOMPE_REPORT", "JOMPE_CACHE"));
        return builder;
    }

    private static @Nullable Recording read(Path file) throws IOException, ClassNotFoundException {
        if (Files.size(file) == 0) {
            return null;
        }
        try (var in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return (Recording) in.readObject();
        }
    }

    /** A program may report its result by its status, but a run that crashed or gave up shows nothing. */
    private Recording judge(int status, @Nullable Recording recording, Capture capture)
            throws IOException, InputException {
        if (recording == null && status == 0) {
            throw InputException.at(subject.source(), "nothing was recorded, as happens after Runtime.halt");
        }
        boolean isMeant = recording != null
                && recording.interrupted()
                && status < FIRST_SIGNAL_STATUS
                && recording.total().seconds() >= LEAST_SECONDS_OF_WORK
                && (firstStatus == null || firstStatus == status);
        if (recording == null || (status != 0 && !isMeant)) {
            String errors = Capture.text(capture.errors());
            List<String> lines = (errors.isBlank() ? Capture.text(capture.output()) : errors)
                    .lines()
                    .distinct() // Or the frames of a stack overflow would crowd out its name.
                    .toList();
            String tail = String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
            throw InputException.at(
                    subject.source(), ("the program failed with status " + status + "\n" + tail).strip());
        }
        if (firstStatus == null && status != 0) {
            notes.accept(subject.source() + ": warning: the program exits with status " + status);
        }
        firstStatus = status;
        return recording;
    }
}
