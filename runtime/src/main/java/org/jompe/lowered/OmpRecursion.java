package org.jompe.lowered;

import org.jompe.task.Spawning;
import org.jompe.team.Failures;

/**
 * The tasks of a recursive method that waits for them all, and calls nothing that could ask about them. Those that run at
 * once are then not even counted, and an invocation opens its frame only when it has a task to hand over or a failure to keep.
 * Until then its {@code frame} is {@link #NONE}, and afterwards the level beneath it.
 */
public final class OmpRecursion {
    public static final long NONE = -1;

    private OmpRecursion() {}

    /**
     * Returns the stack for a call from outside. In a team, the method's {@code taskwait} stands for the caller's earlier
     * tasks too, but will see only its own.
     */
    public static OmpStack stack() {
        OmpStack stack = OmpTask.stack();
        if (stack.member() != null) {
            Spawning.awaitChildren(stack);
        }
        return stack;
    }

    /** Returns whether a task may simply be called. */
    public static boolean isCalm(OmpStack stack) {
        return stack.includesFreely();
    }

    /** As {@link #isCalm(OmpStack)}, for a task with a {@code final} clause. */
    public static boolean isCalm(OmpStack stack, boolean isFinal) {
        return stack.includesFreely() && (!isFinal || stack.isFinal());
    }

    public static long enter(OmpStack stack, long frame) {
        return frame == NONE ? stack.enterScope() : frame;
    }

    /** Keeps what a called task has thrown for the join. Runaway recursion would never end if it went on after an overflow. */
    public static void keep(OmpStack stack, Throwable thrown) {
        Failures.throwIfAny(thrown instanceof StackOverflowError ? thrown : null);
        stack.keep(thrown);
    }

    public static void taskwait(OmpStack stack, long frame) {
        if (frame != NONE) {
            stack.taskwait();
        }
    }

    public static void exit(OmpStack stack, long frame) {
        if (frame != NONE) {
            stack.exit(frame);
        }
    }

    public static void exitThrowing(OmpStack stack, long frame, Throwable thrown) {
        if (frame != NONE) {
            stack.exitThrowing(frame, thrown);
        }
    }
}
