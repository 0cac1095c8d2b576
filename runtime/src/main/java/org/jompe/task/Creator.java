package org.jompe.task;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What a task keeps about its own children. Unless a method says otherwise, only the thread that runs the task calls it. */
abstract class Creator extends Join {
    private static final AtomicIntegerFieldUpdater<Creator> CHILDREN =
            AtomicIntegerFieldUpdater.newUpdater(Creator.class, "children");

    /** A task with this many unended children per thread helps until it has half as many, which bounds blocked ones. */
    private static final int MOST_CHILDREN_PER_THREAD = 512;

    @Nullable
    Dependences dependences;

    /** How many children it has thought of deferring since it last waited for them. */
    int created;

    /** The last bundle of its children, and how many would fill the next. Those who run bundles write that hint. */
    @Nullable
    Bundle bundle;

    int bundleSize;

    /** How many deferred children have not ended. */
    private volatile int children;

    abstract Runner runner();

    /** Counts a deferred child. Any thread may call it. */
    final void childCreated() {
        CHILDREN.incrementAndGet(this);
    }

    /** Counts one off. Any thread may call it. */
    final void childEnded() {
        int unended = CHILDREN.decrementAndGet(this);
        if (unended == 0 || unended == fewEnoughChildren()) {
            runner().wake();
        }
    }

    final boolean hasChildren() {
        return children != 0;
    }

    final boolean hasTooManyChildren() {
        return children >= 2 * fewEnoughChildren();
    }

    final BooleanSupplier untilFewChildren() {
        return new AtMost(fewEnoughChildren());
    }

    final BooleanSupplier untilNoChildren() {
        return new AtMost(0);
    }

    /** Drops what only orders and bundles the children so far. */
    final void forgetChildren() {
        if (created != 0 || dependences != null) {
            created = 0;
            dependences = null;
            bundle = null;
        }
    }

    private int fewEnoughChildren() {
        return MOST_CHILDREN_PER_THREAD / 2 * runner().arena.size();
    }

    /** No lambda, since linking one takes more stack than a waiter may have. */
    private final class AtMost implements BooleanSupplier {
        private final int most;

        AtMost(int most) {
            this.most = most;
        }

        @Override
        public boolean getAsBoolean() {
            return children <= most;
        }
    }
}
