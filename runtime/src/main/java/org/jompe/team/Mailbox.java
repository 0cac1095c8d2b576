package org.jompe.team;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** One reference with a cache line to itself, which a thread can watch while it spins. All access is volatile. */
final class Mailbox {
    /** 128 bytes of references on either side, because processors fetch lines in pairs. */
    private static final int MIDDLE = 32;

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
        for (Spin spin = new Spin(nanos); get() == content; ) {
            if (!spin.again()) {
                return false;
            }
        }
        return true;
    }
}
