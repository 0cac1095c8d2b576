package org.jompe.analysis.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jompe.document.AtomicFile;
import org.jompe.document.Format;
import org.jompe.translator.files.InputException;

/** A file that a user has asked for. It is written whole, and one of the user's own that stands there is kept. */
public final class ResultFile {
    private ResultFile() {}

    private interface Write {
        Optional<Path> run() throws IOException;
    }

    /** Fails now for what would otherwise fail only after long work. */
    public static void requireWritable(Path file) throws InputException {
        try {
            AtomicFile.requireWritable(file);
        } catch (IOException failure) {
            throw InputException.at(file, AtomicFile.causeOf(failure));
        }
    }

    /** Writes JSON or a page, and warns if another file had to make room. */
    public static void write(Path file, Format format, String text, Consumer<String> warnings) throws InputException {
        write(file, () -> format.write(file, text), warnings);
    }

    /** Does the same for plain text, which is known by a signature near its start. */
    public static void write(Path file, Pattern signature, String text, Consumer<String> warnings)
            throws InputException {
        write(file, () -> Format.write(file, text, signature), warnings);
    }

    private static void write(Path file, Write write, Consumer<String> warnings) throws InputException {
        try {
            write.run().ifPresent(kept -> warnings.accept(file + ": warning: the file that was there is now " + kept));
        } catch (IOException failure) {
            throw InputException.at(file, AtomicFile.causeOf(failure));
        }
    }
}
