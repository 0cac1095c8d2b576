package org.jompe.analysis.profile;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps only what was spent within a region, a method, or both.
 *
 * @param region its name, or its place with or without the folders
 * @param method its name, with or without the class and the package
 */
public record Restriction(@Nullable String region, @Nullable String method) {
    private static final int SUGGESTIONS = 5;

    /** No sample lies within the region or the method. */
    public static final class NoMatchException extends Exception {
        private static final long serialVersionUID = 1;

        private NoMatchException(String message) {
            super(message);
        }
    }

    /** Returns the part of a profile that lies within. */
    public Profile apply(Profile whole) throws NoMatchException {
        Profile profile = whole;
        if (region != null) {
            profile = keep(
                    profile,
                    "region " + region,
                    trace -> trace.regions().stream().anyMatch(around -> around.answersTo(region)),
                    profile.regions().stream().map(row -> row.item().name()));
        }
        if (method != null) {
            Map<Frame, Boolean> answers = new HashMap<>();
            profile = keep(
                    profile,
                    "method " + method,
                    trace -> trace.frames().stream()
                            .anyMatch(frame -> answers.computeIfAbsent(frame, first -> first.answersTo(method))),
                    profile.methods().stream().map(row -> row.item().shortName()));
        }
        return profile;
    }

    private static Profile keep(Profile profile, String description, Predicate<Trace> test, Stream<String> names)
            throws NoMatchException {
        List<Trace> kept = profile.traces().stream().filter(test).toList();
        String both = profile.restriction().isEmpty() ? description : profile.restriction() + ", " + description;
        if (kept.isEmpty()) {
            String known = names.limit(SUGGESTIONS).collect(joining(", "));
            throw new NoMatchException("no sample lies within " + both
                    + (known.isEmpty() ? ", nor within any other" : "; the dearest are " + known));
        }
        return new Profile(profile.run(), both, kept, Map.of());
    }
}
