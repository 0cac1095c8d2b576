package org.jompe.embed;

import java.util.function.Supplier;
import org.jompe.lowered.OmpStack;
import org.jompe.lowered.OmpTask;
import org.jompe.lowered.TaskBody;
import org.jompe.team.Compartment;
import org.jspecify.annotations.Nullable;

/**
 * A scope whose tasks have ended when it is closed. Only the thread that opened it may use it; a task that has tasks of its
 * own opens another.
 *
 * <pre>{@code
 * try (Tasks tasks = jompe.tasks()) {
 *     Supplier<Long> left = tasks.fork(() -> size(node.left));
 *     long right = size(node.right);
 *     tasks.join();
 *     return left.get() + right + 1;
 * }
 * }</pre>
 *
 * <p>Once enough tasks are waiting, a new one runs at once, so recursion needs no cut-off. A task must therefore not wait, by
 * means of its own, for one that is created later.
 */
public final class Tasks implements AutoCloseable {
    /** Null if the thread was in the compartment already. */
    private final Compartment.@Nullable Visit visit;

    private final Thread owner = Thread.currentThread();
    private final OmpStack stack;
    private final long outer;
    private final long own;
    private boolean closed;

    Tasks(Compartment compartment) {
        OmpStack known = (OmpStack) compartment.activityWithin();
        visit = known == null ? compartment.enter() : null;
        stack = known == null ? OmpTask.stack() : known;
        outer = stack.enterScope();
        own = stack.level();
    }

    /** Creates a task. */
    public void run(Runnable task) {
        long level = begin();
        if (level < 0) {
            Sites.of(task.getClass()).task(stack, any -> task.run());
            return;
        }
        try {
            task.run();
        } catch (Throwable failure) {
            stack.endThrowing(level, failure);
        }
        stack.end(level);
    }

    /** Creates a task, whose result is there after the next {@link #join}, unless it has failed. */
    public <T extends @Nullable Object> Supplier<T> fork(Supplier<T> task) {
        Fork<T> fork = new Fork<>(task);
        long level = begin();
        if (level < 0) {
            Sites.of(task.getClass()).task(stack, fork);
            return fork;
        }
        try {
            fork.run(stack);
        } catch (Throwable failure) {
            stack.endThrowing(level, failure);
        }
        stack.end(level);
        return fork;
    }

    /** Waits for the tasks created so far, and throws the first of their exceptions with the others suppressed in it. */
    public void join() {
        requireInnermost();
        stack.taskwait();
    }

    /**
     * Joins the tasks and ends the scope, and with it any that are still open within it.
     *
     * @throws IllegalStateException if another runtime is in use within it
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        requireOwner();
        if (visit != null && !visit.isInnermost()) {
            throw new IllegalStateException("another runtime's scope is open within this one: close that first");
        }
        closed = true;
        try (visit) {
            if (stack.level() > outer) {
                stack.exit(outer);
            }
        }
    }

    private long begin() {
        requireInnermost();
        return stack.begin();
    }

    private void requireInnermost() {
        requireOwner();
        if (closed || stack.level() != own) {
            throw new IllegalStateException("this scope is closed, or a task or another scope is open within it");
        }
    }

    private void requireOwner() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("only the thread that opened a scope of tasks may use it");
        }
    }

    private static final class Fork<T extends @Nullable Object> implements TaskBody<Throwable>, Supplier<T> {
        /** Null once it has returned. */
        private @Nullable Supplier<T> task;

        private @Nullable T result;

        Fork(Supplier<T> task) {
            this.task = task;
        }

        @Override
        @SuppressWarnings("NullAway") // It runs once.
        public void run(OmpStack stack) {
            result = task.get();
            task = null;
        }

        @Override
        @SuppressWarnings("NullAway") // It is null only if the task's T is.
        public T get() {
            if (task != null) {
                throw new IllegalStateException("the task has no result: it has failed, or has not been joined");
            }
            return result;
        }
    }
}
