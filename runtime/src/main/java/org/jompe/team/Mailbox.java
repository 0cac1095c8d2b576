package org.jompe.team;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** One reference with a cache line to itself, which a thread can watch while it spins. All access is volatile. */
final class Mailbox {
    /** 128 bytes of references on either side, because processors fetch lines in pairs. */
    private static final int MIDDLE = 32;

    private static final int SPINS_PER_CLOCK_READ = 16;

    private final AtomicReferenceArray<@Nullable Object> slots = new AtomicReferenceArray<>(2 * MIDDLE);

    @Nullable
    Object get() {
        return slots.get(MIDDLE);
    }

    void set(@Nullable Object content) {
        slots.set(MIDDLE, content);
    }

    boolean compareAndSet(@Nullable Object expected, @Nullable Object content) {
        return slots.compareAndSet(MIDDLE, expected, content);
    }

    /** Spins while the mailbox holds {@code content}, for about {@code nanos} at most; returns whether it changed. */
    boolean spinWhile(@Nullable Object content, long nanos) {
        if (nanos == 0) {
            return get() != content;
        }
        long start = 0;
        for (long spins = 1; get() == content; spins++) {
            Thread.onSpinWait();
            if (spins == SPINS_PER_CLOCK_READ) {
                start = System.nanoTime();
            } else if (spins % SPINS_PER_CLOCK_READ == 0 && System.nanoTime() - start > nanos) {
                return false;
            }
        }
        return true;
    }
}
