package org.jompe.analysis.profile.recording;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jompe.analysis.launch.Child;
import org.jompe.analysis.launch.ChildPlatform;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.analysis.launch.Scratch;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.Run;
import org.jompe.analysis.profile.agent.Agent;
import org.jompe.platform.Platform;
import org.jompe.platform.meter.Meter;
import org.jompe.translator.files.InputException;

/** Runs a program with this process's streams, and profiles it. The meter is read from here, outside the program. */
public final class Profiler {
    private final JavaCommand command;
    private final Platform platform;
    private final Meter meter;
    private final MeterLog log;

    /**
     * How a program ended.
     *
     * @param profile nothing if the JVM did not start, or ended without running its shutdown hooks
     */
    public record Outcome(int status, Optional<Profile> profile) {}

    private Profiler(JavaCommand command, Platform platform) {
        this.command = command;
        this.platform = platform;
        meter = platform.meter();
        log = new MeterLog(meter);
    }

    /** Runs the program to its end, with the meter that the settings choose. */
    public static Outcome run(JavaCommand command) throws InputException, InterruptedException {
        try (Platform platform = ChildPlatform.open();
                Scratch scratch = new Scratch()) {
            Workspace workspace = new Workspace(scratch.folder());
            Profiler profiler = new Profiler(command, platform);
            int status = profiler.watch(workspace.prepare(command));
            return new Outcome(
                    status, workspace.read().map(read -> profiler.analyse(read, workspace.isSampledByJfr())));
        } catch (IOException failure) {
            throw Scratch.unusable(failure);
        }
    }

    /** Any other meter sees only this process, so the estimate stands in for it. */
    private boolean isMetered() {
        return meter.coversMachine();
    }

    private int watch(JavaCommand recorded) throws InputException, InterruptedException {
        try (Child child = Child.start(recorded.builder())) {
            while (isMetered() && !child.process().waitFor(Agent.TICK.toMillis(), TimeUnit.MILLISECONDS)) {
                log.read();
            }
            return child.waitFor();
        }
    }

    private Profile analyse(Recording recording, boolean sampledByJfr) {
        Attribution attribution = new Attribution(recording);
        long[] nanos =
                recording.ticks.stream().mapToLong(Recording.Tick::nanoTime).toArray();
        boolean measured = isMetered() && log.isUsable();
        Run run = new Run(
                command.toString(),
                recording.properties.getOrDefault("java.vm.version", ""),
                (nanos[nanos.length - 1] - nanos[0]) / 1e9,
                measured ? meter.source() : platform.estimate().source(),
                measured && log.memoryJoules.size() >= 2,
                sourceHints(recording),
                notes(sampledByJfr));
        return attribution.profile(
                run,
                measured
                        ? Tariff.measured(log, nanos, attribution.cpuSeconds())
                        : Tariff.estimated(platform.estimate(), nanos));
    }

    private List<String> notes(boolean sampledByJfr) {
        List<String> notes = new ArrayList<>();
        if (isMetered() && !log.isUsable()) {
            notes.add("The meter failed, or ticked too seldom for this run, so the joules are estimated.");
        }
        if (sampledByJfr) {
            notes.add("async-profiler could not start, so the samples are JFR's. Those miss native code, and before JDK"
                    + " 25 intrinsics such as Math.sin.");
        }
        return notes;
    }

    private List<String> sourceHints(Recording recording) {
        Stream<String> paths = Stream.of("java.class.path", "jdk.module.path")
                .map(key -> recording.properties.getOrDefault(key, ""))
                .flatMap(path -> Stream.of(path.split(File.pathSeparator)));
        return Stream.concat(command.words().stream().filter(word -> word.endsWith(".java")), paths)
                .filter(path -> !path.isEmpty())
                .map(path -> new File(path).getAbsolutePath())
                .toList();
    }
}
