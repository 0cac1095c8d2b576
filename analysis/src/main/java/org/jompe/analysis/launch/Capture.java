package org.jompe.analysis.launch;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.jompe.translator.files.InputException;

/**
 * A {@link Child} whose output is kept. It goes to files without names, so that no thread of this JVM works beside the
 * child, a full pipe never holds it up, and nothing is left behind.
 */
public final class Capture implements AutoCloseable {
    private static final int MOST_TEXT_BYTES = 16 << 20;

    private final Child child;
    private final InputStream output;
    private final InputStream errors;

    /**
     * How a process ended, and the first 16 MB of each of its streams.
     *
     * @param status the exit status, or nothing if it was killed at its time limit
     */
    public record Outcome(OptionalInt status, String output, String errors) {
        /** Returns whether it ended in time with status 0. */
        public boolean succeeded() {
            return status.equals(OptionalInt.of(0));
        }
    }

    private Capture(Child child, InputStream output, InputStream errors) {
        this.child = child;
        this.output = output;
        this.errors = errors;
    }

    /** Runs a process to its end or to the limit. */
    public static Outcome run(ProcessBuilder builder, Duration limit) throws InputException, InterruptedException {
        try (Capture capture = start(builder)) {
            OptionalInt status = capture.child.waitFor(limit);
            return new Outcome(status, text(capture.output), text(capture.errors));
        } catch (IOException failure) {
            throw Scratch.unusable(failure);
        }
    }

    /** Starts a process, replacing the builder's output and error streams. */
    public static Capture start(ProcessBuilder builder) throws InputException, InterruptedException {
        try (var output = new Spool();
                var errors = new Spool()) {
            builder.redirectOutput(output.redirect()).redirectError(errors.redirect());
            return new Capture(Child.start(builder, Child.GRACE_SECONDS), output.open(), errors.open());
        } catch (IOException failure) {
            throw Scratch.unusable(failure);
        }
    }

    /** Returns the process. */
    public Child child() {
        return child;
    }

    /** Returns standard output, to be read when the process has ended. */
    public InputStream output() {
        return output;
    }

    /** Returns standard error, to be read when the process has ended. */
    public InputStream errors() {
        return errors;
    }

    /** Reads the first 16 MB of a stream in the platform's encoding. */
    public static String text(InputStream stream) throws IOException {
        return new String(stream.readNBytes(MOST_TEXT_BYTES), Charset.forName(System.getProperty("native.encoding")));
    }

    @Override
    public void close() throws IOException {
        try (output;
                errors) {
            child.close();
        }
    }

    /** A temporary file, which is deleted at once unless it was opened. Opening it takes its name away. */
    private static final class Spool implements AutoCloseable {
        private final Path file = Files.createTempFile("jompe", ".out");
        private boolean opened;

        Spool() throws IOException {}

        Redirect redirect() {
            return Redirect.appendTo(file.toFile());
        }

        InputStream open() throws IOException {
            opened = true;
            return Files.newInputStream(file, DELETE_ON_CLOSE);
        }

        @Override
        public void close() throws IOException {
            if (!opened) {
                Files.deleteIfExists(file);
            }
        }
    }
}
