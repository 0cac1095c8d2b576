package org.jompe.translator.files;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The source files in some files and folders. Hidden entries, and earlier output below a folder, are left out. */
public final class SourceSet {
    private final SourceFinder found = new SourceFinder();
    private final Charset encoding;

    /** Takes from a translated file what its caller will need, so that the rest can be let go. */
    @FunctionalInterface
    public interface Extractor<T> {
        /** May be called from several threads at once. */
        T from(SourceFile file) throws InputException;
    }

    private record Attempt<T>(@Nullable T result, @Nullable InputException error) {}

    /** Finds the files. What cannot be found is reported by {@link #translate}, along with all other errors. */
    public SourceSet(List<Path> sources, Charset encoding) {
        this.encoding = encoding;
        sources.forEach(found::add);
    }

    /**
     * Translates the files in parallel, one per core at a time.
     *
     * @return what was extracted from each file, in the order of the sources and then of the names
     * @throws InputException with the errors of all files
     */
    public <T> List<T> translate(Extractor<T> extractor) throws InputException {
        return translate(extractor, EarlierTranslations.NONE);
    }

    <T> List<T> translate(Extractor<T> extractor, EarlierTranslations earlier) throws InputException {
        List<Attempt<T>> attempts = List.copyOf(found.files.values()).parallelStream()
                .map(file -> attempt(file, extractor, earlier))
                .toList();
        List<InputException> errors = new ArrayList<>(found.errors);
        attempts.stream().map(Attempt::error).filter(Objects::nonNull).forEach(errors::add);
        InputException.throwAll(errors);
        return attempts.stream()
                .map(attempt -> Objects.requireNonNull(attempt.result()))
                .toList();
    }

    /** Returns a file or folder of this set that holds the given real path, or lies within it. */
    Optional<Path> overlapWith(Path real) {
        return Stream.concat(found.folders.entrySet().stream(), found.files.entrySet().stream())
                .filter(source ->
                        real.startsWith(source.getKey()) || source.getKey().startsWith(real))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private <T> Attempt<T> attempt(Path file, Extractor<T> extractor, EarlierTranslations earlier) {
        try {
            return new Attempt<>(extractor.from(SourceFile.translate(file, encoding, earlier)), null);
        } catch (InputException error) {
            return new Attempt<>(null, error);
        }
    }
}
