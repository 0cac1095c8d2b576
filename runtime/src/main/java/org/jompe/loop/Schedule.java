package org.jompe.loop;

import org.jompe.team.OmpEnvironment;

/**
 * A {@code schedule} clause.
 *
 * @param chunk the chunk size, or 0 if none was given
 */
public record Schedule(Kind kind, int chunk) {
    /** The ways to deal out iterations. */
    public enum Kind {
        /** No clause, or {@code auto}: work stealing, in chunks that adapt to their running time. */
        BALANCED,
        /** Fixed by the thread number: one block each, or chunks in turn. */
        STATIC,
        /** Work stealing, one chunk at a time. */
        DYNAMIC,
        /** One chunk at a time, in order, from a range that all share. */
        MONOTONIC_DYNAMIC,
        /** Shrinking chunks, in order, from a range that all share. */
        GUIDED
    }

    /** Returns what {@code schedule(runtime)} stands for. */
    public static Schedule ofEnvironment() {
        return FromEnvironment.SCHEDULE;
    }

    private static final class FromEnvironment {
        static final Schedule SCHEDULE = parse();

        private static Schedule parse() {
            String text = OmpEnvironment.read("OMP_SCHEDULE");
            String[] parts = (text == null ? "auto" : text.replace("nonmonotonic:", "")).split(",", 2);
            int chunk = parts.length == 1 ? 0 : OmpEnvironment.wholeNumber(parts[1]);
            Kind kind = switch (parts[0]) {
                case "auto" -> Kind.BALANCED;
                case "static", "monotonic:static", "monotonic:auto" -> Kind.STATIC;
                case "dynamic" -> Kind.DYNAMIC;
                case "monotonic:dynamic" -> Kind.MONOTONIC_DYNAMIC;
                case "guided", "monotonic:guided" -> Kind.GUIDED;
                default -> null;
            };
            if (kind != null && (parts.length == 1 || chunk > 0)) {
                return new Schedule(kind, chunk);
            }
            OmpEnvironment.reject("OMP_SCHEDULE", "static, dynamic, guided or auto, then perhaps a comma and a size");
            return new Schedule(Kind.BALANCED, 0);
        }
    }
}
