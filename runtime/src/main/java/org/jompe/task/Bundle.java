package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jompe.env.Controls;
import org.jompe.team.Failures;
import org.jspecify.annotations.Nullable;

/**
 * Short sibling tasks that travel as one, since moving a task to another core takes longer than running it.
 *
 * <p>A bundle is pushed with its first task, so it hides no work. Its creator adds more until it is full or some thread has
 * begun to run it: both change its count atomically, and the second closes it.
 */
final class Bundle implements Task.Body {
    private static final AtomicIntegerFieldUpdater<Bundle> END =
            AtomicIntegerFieldUpdater.newUpdater(Bundle.class, "end");

    private static final int CLOSED = Integer.MAX_VALUE;
    private static final int MOST_TASKS = 256;
    private static final long TARGET_NANOS = 25_000;

    private final Task creator;
    private final @Nullable Group group;
    private final Controls controls;

    /** Of objects, since storing into an array of an interface needs a search of the supertypes. */
    private final @Nullable Object[] bodies;

    private final int first;
    private volatile int end;

    /** Creates a bundle with room for as many tasks as have lately filled {@link #TARGET_NANOS}. */
    Bundle(Task creator, Controls controls, Task.Body body) {
        this(creator, creator.group(), controls, new Object[Math.max(1, creator.bundleSize)], 0, 1);
        bodies[0] = body;
    }

    private Bundle(
            Task creator, @Nullable Group group, Controls controls, @Nullable Object[] bodies, int first, int end) {
        this.creator = creator;
        this.group = group;
        this.controls = controls;
        this.bodies = bodies;
        this.first = first;
        this.end = end;
    }

    /** Sizes a creator's next bundles by the time that some of its children have taken. Any thread may call it. */
    static void learnSize(Task creator, int tasks, long nanos) {
        creator.bundleSize = (int) Math.max(1, Math.min(MOST_TASKS, TARGET_NANOS * tasks / Math.max(1, nanos)));
    }

    /** Adds a task, and returns false if it is too late or the task does not fit. Only the creator's thread calls it. */
    @SuppressWarnings("ReferenceEquality")
    boolean add(Task.Body body, Controls present) {
        int count = end;
        if (count >= bodies.length || present != controls || creator.group() != group) {
            return false;
        }
        bodies[count] = body;
        return END.compareAndSet(this, count, count + 1);
    }

    @Override
    public void runOn(TaskStack stack) {
        Task self = stack.present();
        Runner runner = self.runner();
        long start = System.nanoTime();
        int ownEnd = END.getAndSet(this, CLOSED);
        for (int next = first; next < ownEnd && !self.isCancelled(); next++) {
            if (ownEnd - next > 1 && runner.deque.size() == 0) {
                // Whatever the last tasks took, these may be long, so idle threads must be able to get at them.
                int half = next + (ownEnd - next + 1) / 2;
                runner.push(self.newSibling(new Bundle(creator, group, controls, bodies, half, ownEnd)));
                ownEnd = half;
            }
            stack.include((Task.Body) requireNonNull(bodies[next]), false);
        }
        if (first == 0) {
            learnSize(creator, ownEnd, System.nanoTime() - start);
        }
        Failures.throwIfAny(self.takeChildFailure());
    }
}
