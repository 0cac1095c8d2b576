package org.jompe.task;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A work-stealing deque, after Chase and Lev, with every access volatile.
 *
 * <p>The owner lowers the bottom and then reads the top; a thief reads the top and then the bottom. So they can both
 * want only the last task, and a compare-and-set of the top settles that.
 */
final class Deque {
    private static final int FIRST_CAPACITY = 16;

    /** The two ends are 128 bytes apart, and as far from anything else. */
    private static final int TOP = 16;

    private static final int BOTTOM = 32;

    private final AtomicLongArray ends = new AtomicLongArray(BOTTOM + TOP);
    private volatile AtomicReferenceArray<@Nullable Task> ring = new AtomicReferenceArray<>(FIRST_CAPACITY);

    /** Returns about how many tasks there are. Any thread may call it. */
    long size() {
        return ends.get(BOTTOM) - ends.get(TOP);
    }

    /** Adds a task at the bottom. Only the owner calls it. */
    void push(Task task) {
        long bottom = ends.getPlain(BOTTOM);
        long top = ends.get(TOP);
        AtomicReferenceArray<@Nullable Task> tasks = ring;
        if (bottom - top >= tasks.length()) {
            AtomicReferenceArray<@Nullable Task> grown = new AtomicReferenceArray<>(2 * tasks.length());
            for (long index = top; index < bottom; index++) {
                grown.setPlain(slot(grown, index), tasks.get(slot(tasks, index)));
            }
            ring = grown;
            tasks = grown;
        }
        tasks.setRelease(slot(tasks, bottom), task);
        ends.set(BOTTOM, bottom + 1);
    }

    /** Takes the newest task if it descends from {@code ancestor}, which null allows of any. Only the owner calls it. */
    @Nullable
    Task pop(@Nullable Task ancestor) {
        long bottom = ends.getPlain(BOTTOM) - 1;
        AtomicReferenceArray<@Nullable Task> tasks = ring;
        Task task = bottom < ends.get(TOP) ? null : tasks.get(slot(tasks, bottom));
        if (task == null || !task.descendsFrom(ancestor)) {
            return null;
        }
        ends.set(BOTTOM, bottom);
        long top = ends.get(TOP);
        boolean taken = top < bottom;
        if (!taken) {
            taken = top == bottom && ends.compareAndSet(TOP, top, top + 1);
            ends.set(BOTTOM, bottom + 1);
        }
        if (taken) {
            tasks.setRelease(slot(tasks, bottom), null);
        }
        return taken ? task : null;
    }

    /** Takes the oldest task if it descends from {@code ancestor}, which null allows of any. Any thread may call it. */
    @Nullable
    Task steal(@Nullable Task ancestor) {
        while (true) {
            long top = ends.get(TOP);
            if (top >= ends.get(BOTTOM)) {
                return null;
            }
            AtomicReferenceArray<@Nullable Task> tasks = ring;
            Task task = tasks.get(slot(tasks, top));
            if (task != null && top == ends.get(TOP) && !task.descendsFrom(ancestor)) {
                return null;
            }
            if (task != null && ends.compareAndSet(TOP, top, top + 1)) {
                tasks.compareAndSet(slot(tasks, top), task, null);
                return task;
            }
        }
    }

    private static int slot(AtomicReferenceArray<?> tasks, long index) {
        return (int) index & (tasks.length() - 1);
    }
}
