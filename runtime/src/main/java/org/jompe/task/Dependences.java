package org.jompe.task;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who last wrote and read each location, among the children of one task. Only that task's thread calls it. */
final class Dependences {
    /** Ended tasks are swept out after this many additions, or as many as survived the last sweep if that is more. */
    private static final int LEAST_BETWEEN_SWEEPS = 1024;

    private final Map<Dependence.Location, Accesses> accesses = new HashMap<>();
    private int untilSweep = LEAST_BETWEEN_SWEEPS;

    private static final class Accesses {
        @Nullable
        Node writer;

        final List<Node> readers = new ArrayList<>();
    }

    /** Orders a new child after those it conflicts with, and returns whether it can run already. */
    boolean add(Node node, List<Dependence> items) {
        for (Dependence item : items) {
            Accesses earlier = accesses.computeIfAbsent(item.location(), location -> new Accesses());
            if (earlier.writer != null) {
                node.follow(earlier.writer);
            }
            if (item.writes()) {
                earlier.readers.forEach(node::follow);
                earlier.readers.clear();
                earlier.writer = node;
            } else {
                earlier.readers.add(node);
            }
        }
        untilSweep -= items.size();
        if (untilSweep <= 0) {
            sweep();
        }
        return node.seal();
    }

    private void sweep() {
        untilSweep = LEAST_BETWEEN_SWEEPS;
        accesses.values().removeIf(entry -> {
            entry.readers.removeIf(Node::hasEnded);
            boolean spent = entry.readers.isEmpty() && (entry.writer == null || entry.writer.hasEnded());
            untilSweep += spent ? 0 : 1 + entry.readers.size();
            return spent;
        });
    }
}
