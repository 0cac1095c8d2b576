package org.jompe.translator.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** The stored list of what Jompe wrote into a folder: a version line, then one line per file. */
final class Manifest {
    static final String FILE = "manifest";
    private static final String HEADER = "jompe-manifest 1";

    /** Both paths are relative to the output folder, so that a project can be moved. */
    record Entry(String digest, Path location, Path source) {}

    private Manifest() {}

    static List<Entry> read(Path file) throws IOException, InputException {
        if (!Files.exists(file)) {
            return List.of();
        }
        List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
        try {
            if (!lines.isEmpty() && lines.get(0).equals(HEADER)) {
                return lines.stream().skip(1).map(line -> parse(line, file)).toList();
            }
            throw unreadable(file, "is of another version");
        } catch (InvalidPathException unnameable) {
            throw InputException.at(file, "lists a file that has no name in this locale; use a UTF-8 one");
        } catch (IllegalArgumentException malformed) {
            throw unreadable(file, "is damaged");
        }
    }

    static byte[] format(Collection<Entry> entries) {
        Stream<String> lines = entries.stream()
                .map(entry -> entry.digest() + " " + encode(entry.location()) + " " + encode(entry.source()))
                .sorted();
        return Stream.concat(Stream.of(HEADER), lines)
                .collect(joining("\n", "", "\n"))
                .getBytes(UTF_8);
    }

    static String digest(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every JDK has SHA-256", impossible);
        }
    }

    private static Entry parse(String line, Path file) {
        String[] fields = line.split(" ", -1);
        if (fields.length != 3) {
            throw new IllegalArgumentException(line);
        }
        Path location = decode(fields[1], file).normalize();
        if (location.getRoot() != null || location.startsWith("..")) {
            throw new IllegalArgumentException(line);
        }
        return new Entry(fields[0], location, decode(fields[2], file));
    }

    private static String encode(Path path) {
        return URLEncoder.encode(path.toString(), UTF_8).replace("%2F", "/");
    }

    private static Path decode(String field, Path file) {
        return file.getFileSystem().getPath(URLDecoder.decode(field, UTF_8));
    }

    private static InputException unreadable(Path file, String why) {
        return InputException.at(file, "this list of Jompe's output " + why + "; translate into an empty folder");
    }
}
