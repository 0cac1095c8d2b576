package org.jompe.lowered;

import org.jompe.task.Group;
import org.jompe.task.Task;
import org.jompe.team.ThreadContext;

/** What translated code may do with its thread's stack of tasks. {@code TaskStack} documents each operation. */
public final class OmpTask {
    private OmpTask() {}

    /** Returns the calling thread's stack. It serves until the thread enters or leaves a team. */
    public static OmpStack stack() {
        return OmpStack.of(ThreadContext.current());
    }

    public static long enter(OmpStack stack) {
        return stack.enter();
    }

    public static void exit(OmpStack stack, long outer) {
        stack.exit(outer);
    }

    public static void exitThrowing(OmpStack stack, long outer, Throwable thrown) {
        stack.exitThrowing(outer, thrown);
    }

    /** Returns a negative number if the task has to go to its site instead. */
    public static long begin(OmpStack stack) {
        return stack.begin();
    }

    /** As {@link #begin(OmpStack)}, for a task with a {@code final} clause. */
    public static long begin(OmpStack stack, boolean isFinal) {
        return isFinal && !stack.isFinal() ? OmpStack.REFUSED : stack.begin();
    }

    public static void end(OmpStack stack, long outer) {
        stack.end(outer);
    }

    public static void endThrowing(OmpStack stack, long outer, Throwable thrown) {
        stack.endThrowing(outer, thrown);
    }

    public static void taskwait(OmpStack stack) {
        stack.taskwait();
    }

    public static TaskGroup taskgroup(OmpStack stack) {
        return new TaskGroup(stack);
    }

    /** Does {@code cancel taskgroup} in a task, and returns whether the task is to end. */
    public static boolean cancelTaskgroup(boolean condition) {
        Task task = stack().recorded();
        Group group = task == null ? null : task.group();
        if (condition && group != null) {
            group.cancel();
        }
        return condition || (task != null && task.isCancelled());
    }
}
