package org.jompe.task;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Who last wrote and read each location, among the children of one task. Only that task's thread calls it. */
final class Dependences {
    /** Ended tasks are swept out after this many additions, or as many as survived the last sweep if that is more. */
    private static final int LEAST_BETWEEN_SWEEPS = 128;

    private final Map<Dependence.Location, Accesses> accesses = new HashMap<>();
    private int untilSweep = LEAST_BETWEEN_SWEEPS;

    /** A task's place in the graph. */
    static final class Node {
        private final Task task;

        /** The unended predecessors, and one more until all have been counted. */
        private final AtomicInteger blockers = new AtomicInteger(1);

        /** Null once the task has ended. Guarded by this node. */
        private @Nullable List<Node> successors = new ArrayList<>();

        Node(Task task) {
            this.task = task;
        }

        /** Says that the task has ended, and gives a runner the tasks that waited only for that. */
        void release(Runner runner) {
            List<Node> waiting;
            synchronized (this) {
                waiting = successors == null ? List.of() : successors;
                successors = null;
            }
            for (Node successor : waiting) {
                if (successor.blockers.decrementAndGet() == 0) {
                    runner.push(successor.task);
                }
            }
        }

        private synchronized void precede(Node successor) {
            if (successors != null && successor != this) {
                successor.blockers.incrementAndGet();
                successors.add(successor);
            }
        }

        private synchronized boolean hasEnded() {
            return successors == null;
        }
    }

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
                earlier.writer.precede(node);
            }
            if (item.writes()) {
                earlier.readers.forEach(reader -> reader.precede(node));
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
        return node.blockers.decrementAndGet() == 0;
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
