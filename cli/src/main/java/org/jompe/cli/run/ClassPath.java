package org.jompe.cli.run;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jompe.translator.files.InputException;

/** Jars and folders of classes, in order. */
public record ClassPath(List<Path> entries) {
    /** The launcher's property: the folder with the jars of the runtime, and no others. */
    private static final String RUNTIME_FOLDER = "org.jompe.cli.runtime";

    /** Returns what annotated or translated code needs. Without a launcher, that is this JVM's own class path. */
    public static ClassPath ofRuntime() throws InputException {
        String folder = System.getProperty(RUNTIME_FOLDER);
        return folder == null ? parse(System.getProperty("java.class.path")) : new ClassPath(jarsIn(Path.of(folder)));
    }

    /** Reads a class path as {@code java} does, where {@code lib/*} stands for the jars in a folder. */
    public static ClassPath parse(String text) throws InputException {
        List<Path> entries = new ArrayList<>();
        for (String entry : text.split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                entries.addAll(jarsIn(Path.of(entry.substring(0, entry.length() - 1))));
            } else if (!entry.isEmpty()) {
                entries.add(Path.of(entry));
            }
        }
        return new ClassPath(entries);
    }

    /** Returns these entries, then the others. */
    public ClassPath plus(ClassPath others) {
        return new ClassPath(
                Stream.concat(entries.stream(), others.entries.stream()).toList());
    }

    @Override
    public String toString() {
        return entries.stream().map(entry -> entry.toAbsolutePath().toString()).collect(joining(File.pathSeparator));
    }

    private static List<Path> jarsIn(Path folder) throws InputException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw InputException.at(folder, failure);
        }
    }
}
