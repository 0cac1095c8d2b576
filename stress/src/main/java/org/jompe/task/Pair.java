package org.jompe.task;

import org.jompe.env.Controls;
import org.jompe.env.OmpEnvironment;
import org.jompe.lowered.OmpTask;
import org.jompe.stress.Rendezvous;

/** An arena for two actors, each with the root frame that a {@code parallel} would give it. */
final class Pair {
    static final Controls CONTROLS = OmpEnvironment.INITIAL_CONTROLS;

    final Arena arena = new Arena(2);
    final Rendezvous rendezvous = new Rendezvous();

    private final Task[] roots = {Task.root(arena.runner(0)), Task.root(arena.runner(1))};

    Task root(int number) {
        return roots[number];
    }

    /** Makes the calling thread a runner's, and returns its stack. */
    TaskStack seat(int number) {
        TaskStack stack = OmpTask.stack();
        stack.leaveTeam();
        stack.enterTeam(roots[number], this);
        return stack;
    }

    /** Seats the calling thread, waits for the other, and returns the runner. */
    Runner start(int number) {
        seat(number);
        rendezvous.meet();
        return arena.runner(number);
    }

    /** Has runner 0 defer a task. */
    void push(Task.Body body) {
        arena.runner(0).push(roots[0].newChild(body, false, CONTROLS));
    }

    /** Has runner 1 steal and run a task, and returns false if there was none. */
    boolean stealAndRun() {
        Task task = arena.steal(1, null);
        if (task != null) {
            task.runSharedWork(arena.runner(1));
        }
        return task != null;
    }
}
