package org.jompe.translator.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A folder that receives source files by package. Only files whose content changes are written, each atomically. A
 * file is replaced or deleted only while it holds exactly what Jompe once wrote there, and a run that is refused
 * changes no file.
 */
public final class OutputFolder {
    /** Holds the manifest, the list of translations, the lock and the file being written. */
    static final String STATE = ".jompe-output";

    /** A file lock belongs to the whole process, so threads take turns here first. */
    private static final Object PROCESS_LOCK = new Object();

    private final Path folder;

    /**
     * What an update did.
     *
     * @param written files that were new or had changed
     * @param removed stale files that were deleted
     * @param warnings ready to print: one for each stale file that was left because someone has edited it
     */
    public record Changes(int written, int removed, List<String> warnings) {}

    /** The folder need not exist yet. */
    public OutputFolder(Path folder) {
        this.folder = folder;
    }

    /** Translates sources that are meant for this folder, and writes nothing. They may not overlap the folder. */
    public List<OutputFile> prepare(SourceSet sources) throws InputException {
        try {
            Optional<Path> overlap = sources.overlapWith(realPath(folder.toAbsolutePath()));
            if (overlap.isPresent()) {
                throw InputException.at(
                        folder, "the output folder overlaps the source " + overlap.get() + "; choose one outside it");
            }
        } catch (IOException failure) {
            throw InputException.at(folder, failure);
        }
        return sources.translate(OutputFile::new, EarlierTranslations.in(folder));
    }

    /** Stores the files. Earlier output from other sources stays for as long as those sources exist. */
    public Changes add(List<OutputFile> files) throws InputException {
        return update(files, true);
    }

    /** Stores the files, and removes all other earlier output. */
    public Changes replaceAll(List<OutputFile> files) throws InputException {
        return update(files, false);
    }

    static boolean isOne(Path folder) {
        return Files.isDirectory(folder.resolve(STATE));
    }

    private Changes update(List<OutputFile> files, boolean keepOthers) throws InputException {
        requireDistinct(files);
        if (files.isEmpty() && !isOne(folder)) {
            return new Changes(0, 0, List.of());
        }
        synchronized (PROCESS_LOCK) {
            try {
                Path state = Files.createDirectories(folder.resolve(STATE));
                try (FileChannel lock =
                        FileChannel.open(state.resolve("lock"), CREATE, WRITE, LinkOption.NOFOLLOW_LINKS)) {
                    lock.lock();
                    return new Update(folder).apply(files, keepOthers);
                }
            } catch (IOException failure) {
                throw InputException.at(folder, failure);
            }
        }
    }

    private void requireDistinct(List<OutputFile> files) throws InputException {
        Map<Path, OutputFile> byLocation = new HashMap<>();
        List<InputException> collisions = new ArrayList<>();
        for (OutputFile file : files) {
            OutputFile first = byLocation.putIfAbsent(file.location(), file);
            if (first != null) {
                collisions.add(InputException.at(
                        file.source(),
                        "has the same package and name as " + first.source() + ", so both would be written to "
                                + folder.resolve(file.location())));
            }
        }
        InputException.throwAll(collisions);
    }

    /** Resolves symbolic links in as much of the path as exists. */
    private static Path realPath(Path absolute) throws IOException {
        Path parent = absolute.getParent();
        if (parent == null || Files.exists(absolute)) {
            return absolute.toRealPath();
        }
        Path resolved = realPath(parent).resolve(absolute.getFileName()).normalize();
        return Files.exists(resolved) ? resolved.toRealPath() : resolved;
    }
}
