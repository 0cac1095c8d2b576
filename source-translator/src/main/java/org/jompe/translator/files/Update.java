package org.jompe.translator.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jompe.translator.files.Manifest.Entry;

/**
 * One update of a locked output folder: all is planned first, then carried out.
 *
 * <p>While files are being written, the manifest lists both their old and their new content. So wherever a run is
 * interrupted, the next one recognises every file as Jompe's.
 */
final class Update {
    private final Path folder;
    private final Path realFolder;
    private final Path manifest;
    private final Set<Entry> before;

    /** Earlier output that the plan has not yet accounted for. */
    private final Map<Path, List<Entry>> unclaimed;

    private final Set<Entry> after = new HashSet<>();
    private final List<OutputFile> toWrite = new ArrayList<>();
    private final List<Path> toRemove = new ArrayList<>();
    private final List<InputException> conflicts = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    Update(Path folder) throws IOException, InputException {
        this.folder = folder;
        realFolder = folder.toRealPath();
        manifest = folder.resolve(OutputFolder.STATE).resolve(Manifest.FILE);
        before = new HashSet<>(Manifest.read(manifest));
        unclaimed = new TreeMap<>(before.stream().collect(groupingBy(Entry::location)));
    }

    OutputFolder.Changes apply(List<OutputFile> files, boolean keepOthers) throws IOException, InputException {
        Set<Path> sources = new HashSet<>();
        for (OutputFile file : files) {
            var entry = new Entry(file.digest(), file.location(), relative(file.source()));
            sources.add(entry.source());
            plan(file, entry);
        }
        InputException.throwAll(conflicts);
        for (List<Entry> earlier : unclaimed.values()) {
            if (keepOthers && earlier.stream().anyMatch(entry -> hasOtherSource(entry, sources))) {
                after.addAll(earlier);
            } else {
                planRemoval(earlier);
            }
        }
        carryOut();
        remember(files);
        return new OutputFolder.Changes(toWrite.size(), toRemove.size(), List.copyOf(warnings));
    }

    private void plan(OutputFile file, Entry entry) throws IOException {
        Path target = folder.resolve(file.location());
        List<Entry> earlier = unclaimed.getOrDefault(file.location(), List.of());
        unclaimed.remove(file.location());
        Optional<Path> obstacle = obstacleTo(file.location());
        if (obstacle.isPresent()) {
            conflicts.add(InputException.at(
                    obstacle.get(), "is in the way of the output for " + file.source() + "; move it away"));
            return;
        }
        Optional<String> present = digestOf(target);
        if (present.equals(Optional.of(file.digest()))) {
            // A file of the user's that happens to be right stays the user's.
            if (!earlier.isEmpty()) {
                after.add(entry);
            }
        } else if (present.isEmpty() || lists(earlier, present.get())) {
            after.add(entry);
            toWrite.add(file);
        } else if (earlier.isEmpty()) {
            conflicts.add(InputException.at(
                    target, "Jompe did not write this file and will not replace it; move it, or use another folder"));
        } else {
            conflicts.add(InputException.at(
                    target,
                    "edited since Jompe wrote it; make the change in " + file.source() + ", and delete this copy"));
        }
    }

    private void planRemoval(List<Entry> earlier) throws IOException {
        Path location = earlier.get(0).location();
        Path target = folder.resolve(location);
        Optional<String> present = obstacleTo(location).isEmpty() ? digestOf(target) : Optional.empty();
        if (present.isEmpty()) {
            return;
        }
        if (lists(earlier, present.get())) {
            toRemove.add(location);
        } else {
            after.addAll(earlier);
            warnings.add(target + ": warning: stale, but kept because it was edited since Jompe wrote it");
        }
    }

    private void carryOut() throws IOException {
        Set<Entry> during = new HashSet<>(before);
        if (during.addAll(after)) {
            write(manifest, Manifest.format(during));
        }
        // Removals come first: where letter case does not count, a renamed file's old and new paths are one.
        for (Path location : toRemove) {
            remove(location);
        }
        for (OutputFile file : toWrite) {
            write(folder.resolve(file.location()), file.content());
        }
        if (!during.equals(after)) {
            write(manifest, Manifest.format(after));
        }
    }

    private void remember(List<OutputFile> files) throws IOException {
        Path list = manifest.resolveSibling(EarlierTranslations.FILE);
        byte[] lines = EarlierTranslations.format(files);
        if (!digestOf(list).equals(Optional.of(Manifest.digest(lines)))) {
            write(list, lines);
        }
    }

    private void write(Path target, byte[] content) throws IOException {
        Path pending = manifest.resolveSibling("pending");
        Files.deleteIfExists(pending);
        Files.write(pending, content);
        Files.createDirectories(target.toAbsolutePath().getParent());
        Files.move(pending, target, ATOMIC_MOVE);
    }

    /** Deletes a file, and the package folders that this leaves empty. */
    private void remove(Path location) throws IOException {
        for (Path path = location; path != null; path = path.getParent()) {
            try {
                Files.delete(folder.resolve(path));
            } catch (DirectoryNotEmptyException inUse) {
                return;
            }
        }
    }

    /** Finds anything but plain folders on the way to a plain file. A symbolic link could lead anywhere. */
    private Optional<Path> obstacleTo(Path location) {
        for (Path path = location; path != null; path = path.getParent()) {
            Path step = folder.resolve(path);
            boolean plain = path.equals(location)
                    ? Files.isRegularFile(step, NOFOLLOW_LINKS)
                    : Files.isDirectory(step, NOFOLLOW_LINKS);
            if (!plain && Files.exists(step, NOFOLLOW_LINKS)) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }

    private boolean hasOtherSource(Entry entry, Set<Path> sources) {
        return !sources.contains(entry.source()) && Files.exists(realFolder.resolve(entry.source()));
    }

    private Path relative(Path source) throws IOException {
        Path real = source.toRealPath();
        // On Windows, no relative path leads to another drive.
        return real.getRoot().equals(realFolder.getRoot()) ? realFolder.relativize(real) : real;
    }

    private static Optional<String> digestOf(Path file) throws IOException {
        return Files.exists(file) ? Optional.of(Manifest.digest(Files.readAllBytes(file))) : Optional.empty();
    }

    private static boolean lists(List<Entry> entries, String digest) {
        return entries.stream().anyMatch(entry -> entry.digest().equals(digest));
    }
}
