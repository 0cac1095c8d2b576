package org.jompe.analysis.profile.recording;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import one.profiler.AsyncProfiler;
import org.jompe.analysis.launch.AgentJar;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.analysis.profile.agent.Agent;

/** The folder with the agent's jar and all that the profiled JVM writes. */
record Workspace(Path folder) {
    /** JFR's own 64 frames would cut the callers off most stacks of a framework. */
    private static final int STACK_DEPTH = 512;

    private static final Pattern CLASS_ARCHIVE = Pattern.compile("-XX:(SharedArchiveFile|AOTCache)=");

    /** Writes the agent's jar, and returns the command with the options that make it record into this folder. */
    JavaCommand prepare(JavaCommand command) throws IOException {
        String separators = ",=%\"" + File.pathSeparator;
        if (folder.toString().chars().anyMatch(letter -> separators.indexOf(letter) >= 0)) {
            throw new IOException(
                    "a JVM's options cannot name a folder with any of " + separators + " in it; set TMPDIR to another");
        }
        Path sampler = AgentJar.libraryOf(AsyncProfiler.class);
        Path agent = AgentJar.write(folder, Agent.class, Agent.CLASSES, List.of(sampler));
        // A security manager has no say on the boot class path. But a longer one would cost a program its archive.
        List<String> privilege = command.words().stream().anyMatch(CLASS_ARCHIVE.asPredicate())
                ? List.of()
                : List.of("-Xbootclasspath/a:" + agent + File.pathSeparator + sampler);
        return command.with(privilege)
                .with(List.of(
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:+DebugNonSafepoints", // Or a sample in inlined code is blamed on its neighbour.
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:-UseFastUnorderedTimeStamps", // Or JFR's clock drifts from that of the samples.
                        "-XX:FlightRecorderOptions:retransform=false,stackdepth=" + STACK_DEPTH + ",repository=\""
                                + folder + "\"",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Done.profiler.extractPath=" + folder,
                        "-javaagent:" + agent + "=" + folder));
    }

    Optional<Recording> read() throws IOException {
        List<Path> flights = Stream.concat(Stream.of(Agent.FLIGHT), Agent.SAMPLES.stream())
                .filter(this::has)
                .map(folder::resolve)
                .toList();
        return Recording.read(folder.resolve(Agent.CLOCKS), flights);
    }

    boolean isSampledByJfr() {
        return !has(Agent.SAMPLES.get(0));
    }

    private boolean has(String file) {
        return folder.resolve(file).toFile().length() > 0;
    }
}
