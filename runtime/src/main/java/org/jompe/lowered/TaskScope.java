package org.jompe.lowered;

import org.jompe.task.Group;
import org.jompe.task.Task;
import org.jompe.task.TaskTeam;
import org.jompe.team.Failures;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of code that joins its tasks before it is left: a {@code taskgroup}, or, outside any {@code parallel}, the
 * body of a method that creates tasks. Translated code calls {@link #fail} from a {@code catch} and {@link #exit} from a
 * {@code finally}.
 */
public final class TaskScope {
    /** Within a {@code parallel}, tasks outlive the method that creates them. */
    private static final TaskScope NONE = new TaskScope(null, null);

    private final @Nullable Task task;
    private final @Nullable Group group;
    private @Nullable Throwable failure;

    private TaskScope(@Nullable Task task, @Nullable Group group) {
        this.task = task;
        this.group = group;
    }

    static TaskScope enter() {
        ThreadContext context = ThreadContext.current();
        Task outer = Task.of(context);
        if (outer != null) {
            return outer.runner().arena().isImplicit() ? new TaskScope(Task.open(outer.runner(), outer), null) : NONE;
        }
        return new TaskScope(Task.open(TaskTeam.anyPrimary(context), null), null);
    }

    static TaskScope enterGroup() {
        Task task = presentTask(ThreadContext.current());
        return new TaskScope(task, task.openGroup());
    }

    /** Returns the task that a thread is running. The translator puts a scope around all code that needs one. */
    static Task presentTask(ThreadContext context) {
        Task task = Task.of(context);
        if (task == null) {
            throw new IllegalStateException("a task construct is outside any scope; translate the source again");
        }
        return task;
    }

    /** Returns the task that a thread is running, ready to create a child. */
    static Task creator(ThreadContext context) {
        Task task = presentTask(context);
        if (!task.isExplicit()) {
            TaskTeam.refresh(task, context);
        }
        return task;
    }

    /** Says that an exception is leaving the scope. Those of its tasks are then suppressed in that one. */
    public void fail(Throwable thrown) {
        if (task != null) {
            failure = thrown;
        }
        if (group != null) {
            group.cancel();
        }
    }

    /** Waits for the scope's tasks and their descendants, and throws what they threw. */
    public void exit() {
        if (task == null) {
            return;
        }
        Throwable ofTasks = group != null ? group.close() : closeInvocation(task);
        if (failure == null) {
            task.throwAtJoin(ofTasks);
        } else {
            Failures.throwIfAny(Failures.merge(failure, ofTasks));
        }
    }

    private static @Nullable Throwable closeInvocation(Task invocation) {
        try {
            return invocation.awaitDescendants();
        } finally {
            invocation.close();
        }
    }
}
