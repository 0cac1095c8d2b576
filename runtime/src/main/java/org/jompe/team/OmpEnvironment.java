package org.jompe.team;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The {@code OMP_} variables, read once. A bad value is named on stderr and ignored, as C's runtimes do. */
public final class OmpEnvironment {
    /** The largest team. */
    public static final int THREAD_LIMIT = 4096;

    /** The processors that this process may use, which takes account of affinity and of a container's quota. */
    public static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    static final int DEFAULT_THREADS = count("OMP_NUM_THREADS", 1, Math.min(PROCESSORS, THREAD_LIMIT));
    static final int MAX_ACTIVE_LEVELS = count("OMP_MAX_ACTIVE_LEVELS", 0, 1);
    static final WaitPolicy WAIT_POLICY = waitPolicy();

    private OmpEnvironment() {}

    /** Returns a variable's value in lower case and without white space, or null if it is unset or blank. */
    public static @Nullable String read(String name) {
        String value = System.getenv(name);
        return value == null || value.isBlank()
                ? null
                : value.strip().replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** Says that a variable's value is being ignored. */
    public static void reject(String name, String expected) {
        System.err.println("jompe: ignoring " + name + "=" + System.getenv(name) + ": expected " + expected);
    }

    private static int count(String name, int least, int fallback) {
        String value = read(name);
        if (value == null) {
            return fallback;
        }
        // A list gives one count per level of nesting; the first serves them all.
        int count = wholeNumber(value.split(",", 2)[0]);
        if (count >= least && count <= THREAD_LIMIT) {
            return count;
        }
        reject(name, "a number from " + least + " to " + THREAD_LIMIT);
        return fallback;
    }

    /** Returns the number that a text spells, or -1. */
    public static int wholeNumber(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private static WaitPolicy waitPolicy() {
        String value = read("OMP_WAIT_POLICY");
        if ("active".equals(value)) {
            return WaitPolicy.ACTIVE;
        }
        if ("passive".equals(value)) {
            return WaitPolicy.PASSIVE;
        }
        if (value != null) {
            reject("OMP_WAIT_POLICY", "active or passive");
        }
        return WaitPolicy.ADAPTIVE;
    }
}
