package org.jompe.team;

import org.jspecify.annotations.Nullable;

/** How exceptions travel between the threads of a construct. */
public final class Failures {
    /** Millions of tasks may fail in the same way, and memory must not grow with them. */
    private static final int MOST_SUPPRESSED = 256;

    private Failures() {}

    /** Returns the first failure with another suppressed in it, once however many threads report it. */
    public static @Nullable Throwable merge(@Nullable Throwable first, @Nullable Throwable other) {
        if (first == null || first instanceof Cancellation) {
            return other instanceof Cancellation ? null : other;
        }
        if (other == null || other == first || other instanceof Cancellation) {
            return first;
        }
        suppressOnce(first, other);
        return first;
    }

    /** Under the lock that a throwable uses itself, since threads merge into the same one in several places. */
    private static void suppressOnce(Throwable first, Throwable other) {
        synchronized (first) {
            Throwable[] known = first.getSuppressed();
            for (Throwable suppressed : known) {
                if (suppressed == other) {
                    return;
                }
            }
            if (known.length < MOST_SUPPRESSED) {
                first.addSuppressed(other);
            }
        }
    }

    /** Throws a failure, checked or not, if there is one. */
    public static void throwIfAny(@Nullable Throwable failure) {
        if (failure != null) {
            Failures.<RuntimeException>throwUnchecked(failure);
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwUnchecked(Throwable failure) throws T {
        throw (T) failure;
    }
}
