package org.jompe.lowered;

import org.jompe.task.TaskStack;
import org.jompe.team.ThreadContext;

/**
 * A thread's stack of tasks, as a type that translated code can name. Every stack is one, so passing it through a recursion
 * needs neither a cast nor a wrapper.
 */
@SuppressWarnings("exports") // Translated code uses nothing that it inherits.
public final class OmpStack extends TaskStack {
    private OmpStack(ThreadContext context) {
        super(context);
    }

    /** Returns a thread's stack for its innermost team. */
    static OmpStack of(ThreadContext context) {
        return context.activity() instanceof OmpStack stack ? stack : createFor(context);
    }

    private static OmpStack createFor(ThreadContext context) {
        OmpStack stack = new OmpStack(context);
        context.setActivity(stack);
        return stack;
    }

    @Override
    protected TaskStack ofHelper(ThreadContext helper) {
        return of(helper);
    }
}
