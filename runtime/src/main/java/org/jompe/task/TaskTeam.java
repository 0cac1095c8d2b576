package org.jompe.task;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jompe.team.Team;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * The team that runs tasks outside any {@code parallel}.
 *
 * <p>The encountering thread has seat 0. A push hires a helper for a vacant seat, and a helper that finds no work goes
 * back to the pool, where a loop can have it. Nobody waits for helpers, only for tasks.
 */
public final class TaskTeam extends Team {
    private final Arena arena;
    private final AtomicIntegerArray filled;
    private final AtomicInteger vacancies;

    private TaskTeam(ThreadContext owner, int size) {
        super(owner);
        arena = new Arena(size, this);
        filled = new AtomicIntegerArray(size);
        vacancies = new AtomicInteger(size - 1);
        formUnnested(size);
        arena.runner(0).occupy(owner);
    }

    /** Returns the calling thread's team of a size, ready for use. */
    public static TaskTeam take(ThreadContext context, int size) {
        TaskTeam team = context.takeIdleTeam(ThreadContext.Use.TASKS) instanceof TaskTeam idle && idle.suits(size)
                ? idle
                : new TaskTeam(context, size);
        team.fork(size);
        return team;
    }

    /** Returns the team to which a runner belongs, if it is of this kind. */
    public static @Nullable TaskTeam of(Runner runner) {
        return runner.helpers();
    }

    /** Returns the runner of the encountering thread. */
    public Runner primary() {
        return arena.runner(0);
    }

    /** Ends this use of the team, once all its tasks have finished. */
    public void giveBack() {
        collectCharges();
        owner().keepIdleTeam(ThreadContext.Use.TASKS, this);
    }

    /** Helpers that still linger took on the thread's circumstances when they came, so those must not have changed. */
    private boolean suits(int size) {
        return size == size() && !arena.hasCancelledGroup() && isFormedForOwner();
    }

    void hireOne() {
        for (int seat = 1; seat < size() && vacancies.get() > 0; seat++) {
            if (claim(seat)) {
                if (!hireWithoutJoining(seat)) {
                    vacate(seat);
                }
                return;
            }
        }
    }

    void chargeFor(ThreadContext helper) {
        charge(helper);
    }

    @Override
    protected void work(int seat) {
        Runner runner = arena.runner(seat);
        do {
            runner.occupy(ThreadContext.current());
            for (Task task = next(runner); task != null; task = next(runner)) {
                task.run(runner);
            }
            vacate(seat);
            // A push that came before the vacancy showed has hired nobody.
        } while (arena.showsTasks() && claim(seat));
    }

    private static @Nullable Task next(Runner runner) {
        return runner.findWhileSpinning(() -> false, null);
    }

    private boolean claim(int seat) {
        boolean claimed = filled.get(seat) == 0 && filled.compareAndSet(seat, 0, 1);
        if (claimed) {
            vacancies.decrementAndGet();
        }
        return claimed;
    }

    private void vacate(int seat) {
        filled.set(seat, 0);
        vacancies.incrementAndGet();
    }
}
