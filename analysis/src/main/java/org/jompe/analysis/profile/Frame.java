package org.jompe.analysis.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a call path.
 *
 * @param type the binary name of the class
 * @param line the line in its source file, or 0 if that is unknown
 */
public record Frame(String type, String method, int line) {
    /** Stands for the outer frames of a stack that was too deep to record. */
    public static final Frame OMITTED = new Frame("", "[deeper stack]", 0);

    private static final List<String> JDK = List.of("java.", "javax.", "jdk.", "sun.", "com.sun.");
    private static final List<String> RUNTIME = List.of(
                    "embed",
                    "env",
                    "loop",
                    "lowered",
                    "optimizer",
                    "platform",
                    "report",
                    "share",
                    "store",
                    "task",
                    "team",
                    "tuning")
            .stream()
            .map(name -> "org.jompe." + name + ".")
            .toList();

    /** Whose code a frame is in. */
    public enum Owner {
        PROGRAM,
        JDK,
        RUNTIME
    }

    /** Returns whose code it is in. */
    public Owner owner() {
        if (type.isEmpty() || isInAny(JDK)) {
            return Owner.JDK;
        }
        return type.equals("org.jompe.Omp") || isInAny(RUNTIME) ? Owner.RUNTIME : Owner.PROGRAM;
    }

    private boolean isInAny(List<String> packages) {
        for (String prefix : packages) {
            if (type.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** Returns {@code package.Class.method}. Overloads have one name. */
    public String name() {
        return type.isEmpty() ? method : type + "." + method;
    }

    /** Returns {@code Class.method}. */
    public String shortName() {
        return name().substring(type.lastIndexOf('.') + 1);
    }

    /** Returns the frame that stands for this one's whole method. */
    public Frame withoutLine() {
        return new Frame(type, method, 0);
    }

    // A large profile compares millions of frames, and the methods that a record is given are slow to start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame frame
                && line == frame.line
                && method.equals(frame.method)
                && type.equals(frame.type);
    }

    @Override
    public int hashCode() {
        return (type.hashCode() * 8191 + method.hashCode()) * 8191 + line;
    }

    /** Returns whether a user who types this means this method. The package and the class may be left out. */
    boolean answersTo(String typed) {
        return name().equals(typed)
                || ("." + name().replace(" (lambda)", "").replace('$', '.')).endsWith("." + typed.replace('$', '.'));
    }
}
