package org.jompe.task;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The runners that share tasks. Any thread may call its methods. */
public final class Arena {
    private final Runner[] runners;
    private final AtomicInteger sleepers = new AtomicInteger();
    private final @Nullable TaskTeam helpers;

    /** Until there has been a task, a waiting thread need not look through the deques. */
    private volatile boolean hasHadTasks;

    private volatile boolean cancelled;

    /** Creates the arena of a team whose threads are all present. */
    public Arena(int size) {
        this(size, null);
    }

    Arena(int size, @Nullable TaskTeam helpers) {
        this.helpers = helpers;
        runners = new Runner[size];
        for (int number = 0; number < size; number++) {
            runners[number] = new Runner(this, number, helpers);
        }
    }

    public int size() {
        return runners.length;
    }

    public Runner runner(int number) {
        return runners[number];
    }

    /** Returns whether its threads come and go, because the tasks are outside any {@code parallel}. */
    public boolean isImplicit() {
        return helpers != null;
    }

    /** Has every task that has not started discarded, and wakes every sleeper to see that. */
    public void cancel() {
        cancelled = true;
        for (Runner runner : runners) {
            runner.unpark(); // Whatever it says of itself: the failure may have torn a thread out of waking it.
        }
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Wakes every sleeper, after a volatile write of what it waits for. */
    public void wakeAll() {
        for (int number = 0; number < runners.length && sleepers.get() > 0; number++) {
            runners[number].wake();
        }
    }

    /** Says that a task is about to be pushed. */
    void expectTasks() {
        if (!hasHadTasks) {
            hasHadTasks = true;
        }
    }

    /** Finds a thread for a task that has just been pushed: a sleeper that may run it, or else a new helper. */
    void signal(Task task) {
        for (int number = 0; number < runners.length && sleepers.get() > 0; number++) {
            if (runners[number].wakeFor(task)) {
                return;
            }
        }
        if (helpers != null) {
            helpers.hireOne();
        }
    }

    /** Takes a descendant of {@code ancestor} from another runner, beginning with the thief's neighbour. */
    @Nullable
    Task steal(int thief, @Nullable Task ancestor) {
        for (int distance = 1; hasHadTasks && distance < runners.length; distance++) {
            Task task = runners[(thief + distance) % runners.length].deque.steal(ancestor);
            if (task != null) {
                return task;
            }
        }
        return null;
    }

    boolean showsTasks() {
        for (Runner runner : runners) {
            if (runner.deque.size() > 0) {
                return true;
            }
        }
        return false;
    }

    void countSleepers(int change) {
        sleepers.addAndGet(change);
    }
}
