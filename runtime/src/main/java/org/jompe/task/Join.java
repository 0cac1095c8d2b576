package org.jompe.task;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.BooleanSupplier;
import org.jompe.team.Failures;
import org.jspecify.annotations.Nullable;

/** Something that some tasks and all their descendants must finish before it is done, and that gathers their failures. */
abstract class Join implements BooleanSupplier {
    private static final AtomicIntegerFieldUpdater<Join> UNFINISHED =
            AtomicIntegerFieldUpdater.newUpdater(Join.class, "unfinished");

    /** Set in {@link #unfinished} once a task's own code has ended. */
    private static final int ENDED = 1 << 30;

    /** How many tasks have not finished with all their descendants. */
    private volatile int unfinished;

    /** These are written under the lock, before the count that lets a waiter go on. */
    private @Nullable Throwable childFailure;

    private @Nullable Throwable deeperFailure;

    /** Returns the runner of the thread that may be waiting here. */
    abstract @Nullable Runner waiter();

    final boolean isJoined() {
        return unfinished == 0;
    }

    /** Returns {@link #isJoined}, so that it is its own condition to wait for. */
    @Override
    public final boolean getAsBoolean() {
        return isJoined();
    }

    final void add() {
        UNFINISHED.incrementAndGet(this);
    }

    /** Counts one task off, and returns whether that was the last thing that this was waiting for in order to finish. */
    final boolean remove() {
        int left = UNFINISHED.decrementAndGet(this);
        Runner waiter = left == 0 ? waiter() : null;
        if (waiter != null) {
            waiter.wake();
        }
        return left == ENDED;
    }

    /** Says that no task will be added any more, and returns whether none is left. */
    final boolean end() {
        return isJoined() || UNFINISHED.addAndGet(this, ENDED) == ENDED;
    }

    /** Returns whether this has ended, and waits for a single task. It is then that task's alone to touch. */
    final boolean awaitsOnlyOne() {
        return unfinished == ENDED + 1;
    }

    /** Returns whether a child is known to have overflowed its stack. Any thread may call it, for a hint. */
    final boolean hasOverflowed() {
        return childFailure instanceof StackOverflowError;
    }

    final boolean hasFailure() {
        return childFailure != null || deeperFailure != null;
    }

    final synchronized void childFailed(Throwable failure) {
        childFailure = Failures.merge(childFailure, failure);
    }

    final synchronized void descendantFailed(Throwable failure) {
        deeperFailure = Failures.merge(deeperFailure, failure);
    }

    /** Returns and forgets the failures of the children that have ended. */
    final @Nullable Throwable takeChildFailure() {
        if (childFailure == null) {
            return null;
        }
        synchronized (this) {
            Throwable failure = childFailure;
            childFailure = null;
            return failure;
        }
    }

    /** Returns and forgets all failures, once this is joined. */
    final @Nullable Throwable takeFailure() {
        Throwable deeper = deeperFailure;
        if (deeper == null) {
            return takeChildFailure();
        }
        deeperFailure = null;
        return Failures.merge(takeChildFailure(), deeper);
    }
}
