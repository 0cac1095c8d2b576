package org.jompe.translator.files;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jompe.translator.Translation;
import org.jompe.translator.Translator;

/** One source file, read and translated. */
public final class SourceFile {
    private static final int MAX_MEBIBYTES = 64;

    private final Path path;
    private final Charset encoding;
    private final byte[] bytes;
    private final String text;
    private final Optional<String> translation;

    private SourceFile(Path path, Charset encoding, byte[] bytes, EarlierTranslations earlier) throws InputException {
        this.path = path;
        this.encoding = encoding;
        this.bytes = bytes;
        this.text = SourceText.decode(bytes, encoding);
        SourceText.requireLegible(path, text, encoding);
        Optional<String> known = earlier.of(path, bytes, encoding);
        Translation outcome = known.isPresent()
                ? new Translation.Translated(known.get())
                : Translator.translate(path.toString(), text);
        // A file without directives is only copied, so a stray byte in it is for the compiler to judge.
        if (!(outcome instanceof Translation.Untouched)) {
            SourceText.requireValid(path, bytes, encoding);
        }
        if (outcome instanceof Translation.Refused refused) {
            throw InputException.of(refused.diagnostics());
        }
        this.translation = outcome instanceof Translation.Translated translated
                ? Optional.of(translated.text())
                : Optional.empty();
    }

    /** Reads a file of up to 64 MiB, and translates its directives. */
    public static SourceFile translate(Path path, Charset encoding) throws InputException {
        return translate(path, encoding, EarlierTranslations.NONE);
    }

    static SourceFile translate(Path path, Charset encoding, EarlierTranslations earlier) throws InputException {
        try {
            if (Files.size(path) > MAX_MEBIBYTES << 20) {
                throw InputException.at(path, "larger than " + MAX_MEBIBYTES + " MiB, the limit for a source file");
            }
            return new SourceFile(path, encoding, Files.readAllBytes(path), earlier);
        } catch (IOException failure) {
            throw InputException.at(path, failure);
        }
    }

    /** Returns the file as it would be with another text, and writes nothing. */
    public SourceFile with(String other) throws InputException {
        return new SourceFile(path, encoding, other.getBytes(encoding), EarlierTranslations.NONE);
    }

    /** Returns the path as the user gave it. */
    public Path path() {
        return path;
    }

    /** Returns the relative path at which the file belongs: its package's folders, then its name. */
    public Path location() throws InputException {
        String name = PackageDeclaration.nameIn(text);
        try {
            return path.getFileSystem().getPath("", name.split("\\.", -1)).resolve(path.getFileName());
        } catch (InvalidPathException unnameable) {
            throw InputException.at(path, "no folder can be named after package " + name + "; use a UTF-8 locale");
        }
    }

    /**
     * Returns what the user wrote, less any byte order mark.
     *
     * @throws InputException if the file is not valid in its encoding
     */
    public String text() throws InputException {
        SourceText.requireValid(path, bytes, encoding);
        return text;
    }

    /** Returns the translated text, or nothing if the file holds no directive. */
    public Optional<String> translation() {
        return translation;
    }

    String key() {
        return EarlierTranslations.keyOf(path, bytes, encoding);
    }

    /** Returns the bytes to store: the translation in the source's encoding, or else the file as it is. */
    byte[] output() {
        return translation.map(translated -> translated.getBytes(encoding)).orElse(bytes);
    }
}
