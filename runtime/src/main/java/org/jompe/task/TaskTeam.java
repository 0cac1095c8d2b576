package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jompe.platform.host.Binding;
import org.jompe.team.IdleTeams;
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
    private final TaskStack ownersStack;
    private final Arena arena;
    private final AtomicInteger[] filled;
    private final AtomicInteger vacancies;

    /** Whether the owner has left its outermost method with tasks, so that helpers need not look out for more. */
    private volatile boolean idle;

    private TaskTeam(TaskStack stack, int size) {
        super(stack.context);
        ownersStack = stack;
        arena = new Arena(size, this);
        filled = new AtomicInteger[size];
        for (int seat = 1; seat < size; seat++) {
            filled[seat] = new AtomicInteger();
        }
        vacancies = new AtomicInteger(size - 1);
        formUnnested(size);
        fork(size, Binding.NONE);
    }

    /** Returns a runner for the outermost method with tasks. Its first task decides whether that team will do. */
    static Runner anyPrimary(TaskStack stack) {
        Team kept = stack.context.idleTeams().peek(IdleTeams.Use.TASKS);
        return (kept instanceof TaskTeam team ? team : renew(stack, 1)).primary(stack);
    }

    /**
     * Gives a method that is about to create a task the team that is due now. Since it was entered, it may have called
     * {@code Omp.setNumThreads}, or entered a region.
     */
    static void refresh(Task invocation, TaskStack stack) {
        ThreadContext context = stack.context;
        int size = context.taskTeamSize();
        if (!requireNonNull(invocation.runner().helpers()).suits(size)) {
            TaskTeam due = context.idleTeams().peek(IdleTeams.Use.TASKS) instanceof TaskTeam kept && kept.suits(size)
                    ? kept
                    : renew(stack, size);
            invocation.moveTo(due.primary(stack));
        }
    }

    private Runner primary(TaskStack stack) {
        Runner runner = arena.runner(0);
        runner.occupy(stack);
        idle = false;
        return runner;
    }

    /** Moves the helpers' CPU time to the encountering thread, if the runner is that thread's in a team of this kind. */
    static void collectChargesOf(Runner runner) {
        TaskTeam team = runner.helpers();
        if (team != null) {
            team.collectCharges();
        }
    }

    /** Says that the thread of a primary runner has no tasks left. */
    static void dismissHelpersOf(Runner primary) {
        requireNonNull(primary.helpers()).idle = true;
    }

    private static TaskTeam renew(TaskStack stack, int size) {
        TaskTeam team = new TaskTeam(stack, size);
        stack.context.idleTeams().keep(IdleTeams.Use.TASKS, team);
        return team;
    }

    /** Helpers that still linger took on the thread's circumstances when they came, so those must not have changed. */
    private boolean suits(int size) {
        return size == size() && arena.overflow() == null && isFormedForOwner();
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
    protected void work(int seat, ThreadContext helper, @Nullable Object job) {
        Runner runner = arena.runner(seat);
        BooleanSupplier isIdle = () -> idle;
        do {
            runner.occupy(ownersStack.ofHelper(helper));
            for (Task task = runner.findWhileSpinning(isIdle, null);
                    task != null;
                    task = runner.findWhileSpinning(isIdle, null)) {
                runner.runFound(task, isIdle);
            }
            vacate(seat);
            // A push that came before the vacancy showed has hired nobody.
        } while (arena.showsTasks() && claim(seat));
    }

    private boolean claim(int seat) {
        boolean claimed = filled[seat].get() == 0 && filled[seat].compareAndSet(0, 1);
        if (claimed) {
            vacancies.decrementAndGet();
        }
        return claimed;
    }

    private void vacate(int seat) {
        filled[seat].set(0);
        vacancies.incrementAndGet();
    }
}
