package org.jompe.task;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * A task's place in the graph of dependences among its siblings.
 *
 * <p>Its creator adds an edge to a predecessor's list with a compare-and-set, and the predecessor ends by swapping that list
 * for {@link #ENDED}. So each edge is either released exactly once, or never counted.
 */
final class Node {
    private static final AtomicReferenceFieldUpdater<Node, Edge> EDGES =
            AtomicReferenceFieldUpdater.newUpdater(Node.class, Edge.class, "edges");
    private static final AtomicIntegerFieldUpdater<Node> BLOCKERS =
            AtomicIntegerFieldUpdater.newUpdater(Node.class, "blockers");

    @SuppressWarnings("NullAway") // Nothing follows it.
    private static final Edge ENDED = new Edge(null, null);

    private final Task task;

    /** To its successors, the newest first. */
    private volatile @Nullable Edge edges;

    /** The unended predecessors. Until the node is sealed it only falls from 0, so nobody takes it for ready. */
    @SuppressWarnings("UnusedVariable") // Its updater reads it.
    private volatile int blockers;

    private int predecessors;

    private record Edge(Node successor, @Nullable Edge older) {}

    Node(Task task) {
        this.task = task;
    }

    /** Has this node wait for another, unless that has ended. Only the creator's thread calls it. */
    @SuppressWarnings("ReferenceEquality")
    void follow(Node predecessor) {
        Edge known = predecessor.edges;
        boolean needless = predecessor == this || known == ENDED || (known != null && known.successor == this);
        if (!needless && EDGES.compareAndSet(predecessor, known, new Edge(this, known))) {
            predecessors++;
        }
    }

    /** Says that it follows no others, and returns whether it is ready. Only the creator's thread calls it. */
    boolean seal() {
        return predecessors == 0 || BLOCKERS.addAndGet(this, predecessors) == 0;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean hasEnded() {
        return edges == ENDED;
    }

    /** Says that the task has ended, and gives a runner the tasks that waited only for that, the oldest last. */
    void release(Runner runner) {
        for (Edge edge = EDGES.getAndSet(this, ENDED); edge != null; edge = edge.older) {
            if (BLOCKERS.decrementAndGet(edge.successor) == 0) {
                runner.runNext(edge.successor.task);
            }
        }
    }
}
