package org.jompe.translator.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Collects source files in a fixed order. It follows symbolic links, and takes what they lead to only once. */
final class SourceFinder {
    /** Real paths, each with the path by which it was first reached. */
    final Map<Path, Path> files = new LinkedHashMap<>();

    final Map<Path, Path> folders = new LinkedHashMap<>();
    final List<InputException> errors = new ArrayList<>();

    /** Adds a file or folder that the user named. */
    void add(Path source) {
        if (Files.isDirectory(source)) {
            addFolder(source, true);
        } else if (isJava(source) || !Files.exists(source)) {
            addFile(source);
        } else {
            errors.add(InputException.at(source, "neither a .java file nor a folder"));
        }
    }

    private void addFolder(Path folder, boolean named) {
        try {
            boolean seen = folders.putIfAbsent(folder.toRealPath(), folder) != null;
            if (seen || (!named && OutputFolder.isOne(folder))) {
                return;
            }
            for (Path entry : visibleEntries(folder)) {
                if (Files.isDirectory(entry)) {
                    addFolder(entry, false);
                } else if (isJava(entry)) {
                    addFile(entry);
                }
            }
        } catch (IOException failure) {
            errors.add(InputException.at(folder, failure));
        }
    }

    private void addFile(Path file) {
        try {
            Path real = file.toRealPath();
            if (Files.isRegularFile(real)) {
                files.putIfAbsent(real, file);
            } else {
                errors.add(InputException.at(file, "not a regular file"));
            }
        } catch (IOException failure) {
            errors.add(InputException.at(file, failure));
        }
    }

    /** No package or class starts with a dot, but version control and editors keep their files under such names. */
    private static List<Path> visibleEntries(Path folder) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(
                folder, entry -> !entry.getFileName().toString().startsWith("."))) {
            stream.forEach(entries::add);
        } catch (DirectoryIteratorException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
        entries.sort(null);
        return entries;
    }

    private static boolean isJava(Path file) {
        return file.toString().endsWith(".java");
    }
}
