package org.jompe.env;

import java.util.Locale;

/**
 * A {@code schedule} clause.
 *
 * @param chunk the chunk size, or 0 if none was given
 */
public record Schedule(Kind kind, long chunk) {
    /** What a loop without the clause has. */
    public static final Schedule BALANCED = new Schedule(Kind.BALANCED, 0);

    /** The ways to deal out iterations. */
    public enum Kind {
        /** No clause, or {@code auto}: work stealing, in chunks that adapt to their running time. */
        BALANCED("auto"),
        /** Fixed by the thread number: one block each, or chunks in turn. */
        STATIC("static"),
        /** Work stealing, one chunk at a time. */
        DYNAMIC("dynamic"),
        /** One chunk at a time, in order, from a range that all share. */
        MONOTONIC_DYNAMIC("monotonic:dynamic"),
        /** Shrinking chunks, in order, from a range that all share. */
        GUIDED("guided");

        private final String spelling;

        Kind(String spelling) {
            this.spelling = spelling;
        }
    }

    /** Returns the nearest schedule under which every thread gets its chunks in rising order. */
    public Schedule monotonic() {
        return kind == Kind.BALANCED || kind == Kind.DYNAMIC ? new Schedule(Kind.MONOTONIC_DYNAMIC, chunk) : this;
    }

    /** Parses the lower-case form of {@code OMP_SCHEDULE}, and throws {@link IllegalArgumentException} if it is wrong. */
    static Schedule parse(String text) {
        String[] parts = text.substring(text.indexOf(':') + 1).split(",", 2);
        String modifier = text.substring(0, text.indexOf(':') + 1);
        int chunk = parts.length == 1 ? 0 : OmpEnvironment.count(parts[1], 1, Integer.MAX_VALUE);
        for (Kind kind : Kind.values()) {
            if (kind.spelling.equals(parts[0]) && modifier.matches("((non)?monotonic:)?")) {
                Schedule schedule = new Schedule(kind, kind == Kind.BALANCED ? 0 : chunk);
                return modifier.startsWith("monotonic") ? schedule.monotonic() : schedule;
            }
        }
        throw new IllegalArgumentException();
    }

    @Override
    public String toString() {
        return (kind.spelling + (chunk == 0 ? "" : "," + chunk)).toUpperCase(Locale.ROOT);
    }
}
