package org.jompe.analysis.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jompe.translator.files.InputException;

/**
 * What a program that is run many times reads each time.
 *
 * @param file nothing for an empty input
 * @param oursWasEmpty whether that is only because this process's own input had nothing yet
 */
public record StandardInput(Optional<Path> file, boolean oursWasEmpty) {
    private static final Path OURS = Path.of("/dev/stdin");
    private static final Path DASH = Path.of("-");
    private static final long MOST_PIPED_BYTES = 1L << 30;
    private static final int FILE_TYPE = 0xf000;
    private static final int CHARACTER_DEVICE = 0x2000;

    /**
     * Takes the file that the user named, or else the one that our own input is redirected from. A pipe can be read
     * only once, so it is copied; but ours only if asked for or if it holds something, since many never end.
     */
    public static StandardInput of(Optional<Path> named, Consumer<String> notes) throws InputException {
        Path source = named.filter(file -> !file.equals(DASH)).orElse(OURS);
        try {
            if (Files.isRegularFile(source)) {
                // Our own descriptor, unlike its name, still leads to a here-document that has been deleted.
                return from(source.equals(OURS) ? copy(System.in, source) : source.toRealPath());
            }
            if (!source.equals(OURS)) {
                try (InputStream pipe = Files.newInputStream(source)) {
                    return from(copy(pipe, source));
                }
            }
            if (named.isEmpty() && !oursHoldsSomething()) {
                return new StandardInput(Optional.empty(), true);
            }
            notes.accept("Reading standard input to its end, to give it to each run.");
            return from(copy(System.in, source));
        } catch (IOException failure) {
            throw InputException.at(source, failure);
        }
    }

    private static StandardInput from(Path file) {
        return new StandardInput(Optional.of(file), false);
    }

    /** Returns the input for one run, and refuses to go on if the earlier ones have missed some. */
    public Redirect redirect() throws InputException {
        try {
            if (oursWasEmpty && oursHoldsSomething()) {
                throw InputException.at(
                        OURS, "the input began only after the first run; give --input - to wait for it");
            }
        } catch (IOException failure) {
            throw InputException.at(OURS, failure);
        }
        return file.map(path -> Redirect.from(path.toFile())).orElse(Redirect.PIPE);
    }

    private static boolean oursHoldsSomething() throws IOException {
        return System.in.available() > 0 && !isTerminal();
    }

    /** What waits in a terminal was typed ahead for the shell. */
    private static boolean isTerminal() throws IOException {
        return Files.exists(OURS) && ((int) Files.getAttribute(OURS, "unix:mode") & FILE_TYPE) == CHARACTER_DEVICE;
    }

    private static Path copy(InputStream pipe, Path source) throws IOException, InputException {
        Path copy = Files.createTempFile("jompe", ".in");
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            IOUtils.copyLarge(pipe, out, 0, MOST_PIPED_BYTES);
        }
        if (pipe.read() >= 0) {
            throw InputException.at(source, "this input may have up to 1 GB; name a larger file with --input");
        }
        return copy;
    }
}
