package org.jompe.platform.host;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The threads that may have inherited one thread's placement. The kernel starts a thread with its creator's settings,
 * so a pool that grows inside a region would stay on the slow cores for good. Only that one thread may call the methods.
 */
final class Heirs {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final File TASKS = new File("/proc/self/task");

    /** The kernel's ids of the threads that are placed on purpose. */
    private static final Set<String> PLACED = ConcurrentHashMap.newKeySet();

    private final String self = idOfCurrentThread();
    private long startsSeen;
    private Set<String> known = Set.of();

    Heirs() {
        takeNew();
    }

    /** Says whether the thread is placed from now on, which keeps others from taking it for their heir. */
    void setPlaced(boolean isPlaced) {
        if (isPlaced) {
            PLACED.add(self);
        } else {
            PLACED.remove(self);
        }
    }

    /** Returns the ids of the unplaced threads that are new since the last call. If none has started, it reads no file. */
    List<Integer> takeNew() {
        long starts = THREADS.getTotalStartedThreadCount();
        if (starts == startsSeen) {
            return List.of();
        }
        startsSeen = starts;
        Set<String> earlier = known;
        known = Set.copyOf(List.of(Objects.requireNonNullElse(TASKS.list(), new String[0])));
        return known.stream()
                .filter(id -> !earlier.contains(id) && !PLACED.contains(id))
                .map(Integer::valueOf)
                .toList();
    }

    private static String idOfCurrentThread() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/thread-self")).toFile().getName();
        } catch (IOException noProc) {
            return ""; // Then no heir is found either.
        }
    }
}
