package org.jompe.share;

import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.task.Arena;
import org.jompe.task.Runner;
import org.jompe.team.Cancellation;
import org.jompe.team.Failures;
import org.jspecify.annotations.Nullable;

/** A team's barrier. Threads run tasks while they wait at it, and all of them learn of a failure that one brings. */
final class Barrier {
    /** Arrivals at the end of the region are counted again from this bit up. */
    private static final int FINAL_SHIFT = 16;

    private static final int ARRIVALS_MASK = (1 << FINAL_SHIFT) - 1;

    private final Arena arena;
    private final AtomicInteger arrivals = new AtomicInteger();
    private volatile int phase;

    /** Written under the lock, before an arrival. */
    private @Nullable Throwable brought;

    /** Published by {@link #phase}, and not written again until everyone has arrived once more. */
    private @Nullable Throwable outcome;

    Barrier(Arena arena) {
        this.arena = arena;
    }

    /**
     * Waits for the whole team, and returns what any of its threads has brought.
     *
     * @param isFinal whether the thread has reached the end of the region
     * @throws Cancellation if the team is cancelled first
     */
    @Nullable
    Throwable await(Runner runner, @Nullable Throwable failure, boolean isFinal) {
        if (failure != null) {
            bring(failure);
        }
        int awaited = phase;
        int count = arrivals.addAndGet(isFinal ? 1 + (1 << FINAL_SHIFT) : 1);
        if ((count & ARRIVALS_MASK) == arena.size() && !arena.isCancelled()) {
            open(awaited, count >> FINAL_SHIFT);
        } else {
            runner.workUntil(() -> phase != awaited || arena.isCancelled(), null);
        }
        if (phase == awaited) {
            Failures.throwIfAny(failure);
            throw new Cancellation();
        }
        return outcome;
    }

    private synchronized void bring(Throwable failure) {
        brought = Failures.merge(brought, failure);
    }

    private void open(int awaited, int finalArrivals) {
        if (finalArrivals != 0 && finalArrivals != arena.size()) {
            bring(
                    new IllegalStateException(
                            "some threads of the team have ended the parallel region while others wait at"
                                    + " a barrier; all must meet the same barriers and worksharing constructs, in the same order"));
        }
        if (outcome != brought) {
            outcome = brought;
        }
        if (brought != null) {
            brought = null;
        }
        arrivals.setPlain(0);
        phase = awaited + 1;
        arena.wakeAll();
    }
}
