package org.jompe.analysis.dvs.probe;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jompe.platform.simulated.Workload;

/** What instrumented code calls. Its name is one that no program is likely to have. */
public final class JompeProbe {
    /** The system property that names the file with the {@link Assignment}. */
    public static final String ASSIGNMENT = "org.jompe.dvs.assignment";

    /** The system property that names the file in which the {@link Recording} is left at exit. */
    public static final String RECORDING = "org.jompe.dvs.recording";

    private static final Recorder RECORDER = start();

    private JompeProbe() {}

    /** The JVM calls this before {@code main}, so that the clock starts with the program, and on its thread. */
    public static void premain(String ignored) {}

    /** Notes that a site starts, and returns what to give to {@link #exit}. */
    public static int enter(int site) {
        return RECORDER.enter(site);
    }

    /** Notes that a site has ended, along with any within it that an exception has left. */
    public static void exit(int token) {
        if (token != Recorder.IGNORED) {
            RECORDER.exit(token);
        }
    }

    private static Recorder start() {
        try (var in = new ObjectInputStream(
                new BufferedInputStream(Files.newInputStream(Path.of(System.getProperty(ASSIGNMENT)))))) {
            var assignment = (Assignment) in.readObject();
            var out = new ObjectOutputStream(
                    new BufferedOutputStream(Files.newOutputStream(Path.of(System.getProperty(RECORDING)))));
            CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
            var recorder = new Recorder(
                    assignment,
                    new Gauge(Workload.ofProcess(), assignment),
                    () -> compiler == null ? 0 : compiler.getTotalCompilationTime() / 1e3);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> save(recorder, out), "jompe-probes"));
            recorder.start();
            return recorder;
        } catch (IOException | ClassNotFoundException failure) {
            throw new IllegalStateException("this program has probes, and runs only under jompe dvs profile", failure);
        }
    }

    private static void save(Recorder recorder, ObjectOutputStream out) {
        try (out) {
            out.writeObject(recorder.finish());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
