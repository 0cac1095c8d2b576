package org.jompe.translator.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Gathers the errors of one file, so that the user sees them all at once. Each place gets the first of its errors. */
public final class Problems {
    private final SortedSet<Problem> found = new TreeSet<>(Comparator.comparing(Problem::place));

    /** Reports an error. */
    public void report(Place place, String cause, String fix) {
        found.add(new Problem(place, cause, fix));
    }

    /** Returns the result of a step, or nothing if it throws a {@link Problem}, which is then reported. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (Problem problem) {
            found.add(problem);
            return Optional.empty();
        }
    }

    /** Returns the errors in source order. */
    public List<Problem> all() {
        return List.copyOf(found);
    }

    /** Returns how many errors there are. */
    public int count() {
        return found.size();
    }

    /** Returns whether a word may be a misspelling of another. */
    public static boolean resembles(String word, String wanted) {
        return distance(word, wanted) >= 0;
    }

    /** Returns a fix that names the candidate closest to a misspelt word, or {@code otherwise} if none is close. */
    public static String didYouMean(String word, Collection<String> candidates, String otherwise) {
        return candidates.stream()
                .filter(candidate -> resembles(word, candidate))
                .min(Comparator.comparing(candidate -> distance(word, candidate)))
                .map(candidate -> "did you mean `" + candidate + "`?")
                .orElse(otherwise);
    }

    /** Returns -1 if the words are too far apart for the length of the first. */
    private static int distance(String word, String wanted) {
        return new DamerauLevenshteinDistance(Math.min(3, (word.length() + 1) / 3))
                .apply(word.toLowerCase(Locale.ROOT), wanted.toLowerCase(Locale.ROOT));
    }
}
