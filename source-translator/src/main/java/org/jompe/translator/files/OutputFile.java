package org.jompe.translator.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file that is ready to be stored. Only translations are held in memory; a plain copy is read again if needed. */
public final class OutputFile {
    private final Path source;
    private final Path location;
    private final String digest;
    private final byte @Nullable [] translation;
    private final Optional<String> key;

    OutputFile(SourceFile file) throws InputException {
        byte[] output = file.output();
        source = file.path();
        location = file.location();
        digest = Manifest.digest(output);
        translation = file.translation().isPresent() ? output : null;
        key = file.translation().map(text -> file.key());
    }

    /** Returns the user's file. */
    public Path source() {
        return source;
    }

    /** Returns the path relative to the output folder. */
    public Path location() {
        return location;
    }

    /** Returns whether the source holds a directive. */
    public boolean isTranslated() {
        return translation != null;
    }

    String digest() {
        return digest;
    }

    /** Returns what {@link EarlierTranslations} knows the file by, if it is translated. */
    Optional<String> key() {
        return key;
    }

    byte[] content() throws IOException {
        if (translation != null) {
            return translation;
        }
        byte[] copy = Files.readAllBytes(source);
        if (!Manifest.digest(copy).equals(digest)) {
            throw new FileSystemException(source.toString(), null, "changed during translation; translate again");
        }
        return copy;
    }
}
