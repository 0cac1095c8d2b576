package org.jompe.analysis.profile.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the source of a class: below the folders given, or else near the class path and the working directory. */
final class SourceFinder {
    /** The working directory may be a whole disk. */
    private static final int MOST_ENTRIES = 100_000;

    private static final int MOST_BYTES = 4 << 20;
    private static final Set<String> BUILD_FOLDERS = Set.of("target", "build", "out", "bin", "classes", "lib");

    /** By file name, the likeliest first. */
    private final Map<String, List<Path>> byName = new HashMap<>();

    private final Map<Path, Optional<SourceFile>> read = new HashMap<>();
    private final Set<Path> visited = new HashSet<>();

    SourceFinder(List<Path> given, List<String> hints) {
        Stream<File> guesses =
                Stream.concat(hints.stream().map(File::new).flatMap(SourceFinder::near), Stream.of(new File(".")));
        (given.isEmpty() ? guesses : given.stream().map(Path::toFile)).forEach(this::index);
    }

    /** Returns the files by the binary names of those classes that have one. */
    Map<String, SourceFile> find(Set<String> types) {
        Map<String, SourceFile> found = new HashMap<>();
        for (String type : types) {
            List<Path> named = byName.getOrDefault(outermostOf(type) + ".java", List.of());
            best(type, named.stream()).ifPresent(file -> found.put(type, file));
        }
        // A class that is not public may be in any file of its package, and is mostly in one that uses it.
        Map<String, List<Path>> others = found.values().stream()
                .distinct()
                .collect(Collectors.groupingBy(
                        SourceFile::packageName, Collectors.mapping(SourceFile::path, Collectors.toList())));
        for (String type : types) {
            if (!found.containsKey(type)) {
                best(type, others.getOrDefault(packageOf(type), List.of()).stream())
                        .ifPresent(file -> found.put(type, file));
            }
        }
        return found;
    }

    private Optional<SourceFile> best(String type, Stream<Path> candidates) {

        return candidates
                .flatMap(path -> read.computeIfAbsent(path, SourceFinder::read).stream())
                .filter(file -> file.declares(packageOf(type), outermostOf(type)))
                .min(Comparator.comparing(SourceFile::isTranslated));
    }

    private static String packageOf(String type) {
        return type.substring(0, Math.max(0, type.lastIndexOf('.')));
    }

    private static String outermostOf(String type) {
        return type.substring(type.lastIndexOf('.') + 1).replaceFirst("(?<=.)\\$.*", "");
    }

    /** Returns the entry itself, the folder of a source file, and the {@code src} beside any build folder above it. */
    private static Stream<File> near(File entry) {
        Stream<File> sources = Stream.iterate(entry, Objects::nonNull, File::getParentFile)
                .filter(folder -> BUILD_FOLDERS.contains(folder.getName()))
                .map(folder -> new File(folder.getParentFile(), "src"));
        Stream<File> beside = entry.getName().endsWith(".java") ? Stream.of(entry.getParentFile()) : Stream.empty();
        return Stream.of(Stream.of(entry), sources, beside).flatMap(places -> places);
    }

    /** Goes breadth first, so that the limit cuts off only what is deep. */
    private void index(File root) {
        Deque<File> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty() && visited.size() < MOST_ENTRIES) {
            File entry = waiting.remove();
            Path path = entry.toPath().toAbsolutePath().normalize();
            if (!visited.add(path)) {
                continue;
            }
            if (entry.getName().endsWith(".java") && entry.isFile()) {
                byName.computeIfAbsent(entry.getName(), first -> new ArrayList<>())
                        .add(path);
            } else if (entry.equals(root) || !Files.isSymbolicLink(path)) {
                Stream.of(Objects.requireNonNullElse(entry.listFiles(SourceFinder::mayHoldSources), new File[0]))
                        .sorted()
                        .forEach(waiting::add);
            }
        }
    }

    private static boolean mayHoldSources(File entry) {
        String name = entry.getName();
        return !name.startsWith(".") && !name.equals("node_modules") && (name.endsWith(".java") || entry.isDirectory());
    }

    private static Optional<SourceFile> read(Path path) {
        try {
            return Files.size(path) > MOST_BYTES
                    ? Optional.empty()
                    : Optional.of(
                            SourceFile.of(path, new String(Files.readAllBytes(path), UTF_8).replace("\ufeff", "")));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
