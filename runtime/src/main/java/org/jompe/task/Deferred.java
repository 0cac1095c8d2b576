package org.jompe.task;

import org.jompe.env.Controls;
import org.jompe.team.ThreadContext;

/** The body of a deferred task, which runs under its creator's controls on whichever thread takes it. */
record Deferred(Task.Body<?> body, Controls controls) implements Task.Body<Throwable> {
    @Override
    public void run() throws Throwable {
        ThreadContext.current().setControls(controls);
        body.run();
    }
}
