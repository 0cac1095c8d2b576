package org.jompe.translator.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds a source's translation in an output folder, so that a rebuild parses only what has changed. The folder keeps a
 * line for each: a key for all that it was made from, and its digest. A line that is stale or damaged matches nothing.
 */
final class EarlierTranslations {
    static final String FILE = "translations";
    static final EarlierTranslations NONE = new EarlierTranslations(Map.of());

    private record Stored(Path file, String digest) {}

    private final Map<String, Stored> byKey;

    private EarlierTranslations(Map<String, Stored> byKey) {
        this.byKey = byKey;
    }

    static EarlierTranslations in(Path folder) {
        ThisBuild.stamp(); // Taken before translating, since the jar may be rebuilt while this process lives.
        Path state = folder.resolve(OutputFolder.STATE);
        try {
            List<String> lines = Files.readAllLines(state.resolve(FILE));
            Map<String, Stored> byDigest = new HashMap<>();
            for (Manifest.Entry entry : Manifest.read(state.resolve(Manifest.FILE))) {
                byDigest.put(entry.digest(), new Stored(folder.resolve(entry.location()), entry.digest()));
            }
            Map<String, Stored> byKey = new HashMap<>();
            for (String line : lines) {
                String[] fields = line.split(" ", -1);
                byKey.computeIfAbsent(fields[0], key -> byDigest.get(fields[fields.length - 1]));
            }
            return new EarlierTranslations(byKey);
        } catch (IOException | InputException absent) {
            return NONE;
        }
    }

    /** Returns the lines to keep for some files. */
    static byte[] format(List<OutputFile> files) {
        return files.stream()
                .flatMap(file -> file.key().map(key -> key + " " + file.digest() + "\n").stream())
                .collect(joining())
                .getBytes(UTF_8);
    }

    static String keyOf(Path source, byte[] bytes, Charset encoding) {
        String inputs = String.join(
                "\n", ThisBuild.stamp(), String.valueOf(source.getFileName()), encoding.name(), Manifest.digest(bytes));
        return Manifest.digest(inputs.getBytes(UTF_8));
    }

    /** Returns the translation of a source, if it is there and untouched. */
    Optional<String> of(Path source, byte[] bytes, Charset encoding) {
        Stored stored = byKey.isEmpty() ? null : byKey.get(keyOf(source, bytes, encoding));
        if (stored == null) {
            return Optional.empty();
        }
        try {
            byte[] output = Files.readAllBytes(stored.file());
            return Manifest.digest(output).equals(stored.digest())
                    ? Optional.of(new String(output, encoding))
                    : Optional.empty();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
