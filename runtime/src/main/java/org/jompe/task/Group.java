package org.jompe.task;

import org.jspecify.annotations.Nullable;

/** A {@code taskgroup}, within the task that met it. */
public final class Group extends Join {
    final Task task;
    final @Nullable Group outer;
    private final Group outermost;
    private volatile boolean cancelled;

    /** Set last. A second canceller that came sooner and left it to the first could go on to run more tasks itself. */
    private volatile boolean isAnnounced;

    /** Set in an outermost group, so that until then no task need look through the groups around it. */
    private volatile boolean holdsCancelled;

    Group(Task task, @Nullable Group outer) {
        this.task = task;
        this.outer = outer;
        outermost = outer == null ? this : outer.outermost;
    }

    /** Has the group's tasks that have not started discarded. Any thread may call it. */
    public void cancel() {
        if (isAnnounced) {
            return;
        }
        cancelled = true;
        if (!outermost.holdsCancelled) {
            outermost.holdsCancelled = true;
        }
        task.runner().arena.reconsider();
        isAnnounced = true;
    }

    /** Waits for the group's tasks and their descendants, and returns what they threw. Only its task calls it. */
    public @Nullable Throwable close() {
        task.leave(this);
        if (!isJoined()) {
            task.runner().workUntil(this, task);
        }
        return takeFailure();
    }

    boolean isCancelled() {
        for (Group group = this; outermost.holdsCancelled && group != null; group = group.outer) {
            if (group.cancelled) {
                return true;
            }
        }
        return false;
    }

    @Override
    Runner waiter() {
        return task.runner();
    }
}
