package org.jompe.lowered;

import org.jompe.task.Task;
import org.jompe.task.TaskStack;

/**
 * What a task runs.
 *
 * @param <X> what the compiler lets it throw
 */
@FunctionalInterface
@SuppressWarnings("exports") // Translated code uses nothing that it inherits.
public interface TaskBody<X extends Throwable> extends Task.Body {
    /** Runs the task, given the stack of the thread that has come to do so. */
    void run(OmpStack stack) throws X;

    @Override
    default void runOn(TaskStack stack) throws X {
        run((OmpStack) stack);
    }
}
