package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jompe.team.Spin;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * One thread's place in an arena: its deque, and its way of waiting. Unless a method says otherwise, only that thread
 * calls it.
 *
 * <p>No wake-up is lost. A runner marks itself asleep, then looks at its condition and at the deques once more, and then
 * parks. Whoever makes a condition true or pushes a task does so first, and then looks for the mark. All of these are
 * volatile accesses, so one of the two sees the other.
 */
public final class Runner {
    /** Recursion exposes its largest tasks first, so a few are enough to keep thieves busy. */
    private static final int ENOUGH_FROM_RECURSION = 4;

    /** A task with more children than this is taken for a loop, whose tasks are alike and are needed in numbers. */
    private static final int CHILDREN_OF_RECURSION = 2;

    private static final int ENOUGH_FROM_LOOP_PER_THREAD = 8;

    final Arena arena;
    final Deque deque = new Deque();

    private final int number;
    private final @Nullable TaskTeam helpers;
    private final AtomicBoolean asleep = new AtomicBoolean();
    private @Nullable ThreadContext context;
    private @Nullable Object attachment;
    private volatile @Nullable Thread thread;

    /** Published by {@link #asleep}. */
    private @Nullable Task sleepingIn;

    Runner(Arena arena, int number, @Nullable TaskTeam helpers) {
        this.arena = arena;
        this.number = number;
        this.helpers = helpers;
    }

    /** Makes the calling thread this runner's. */
    public void occupy(ThreadContext own) {
        if (context != own) {
            context = own;
            thread = Thread.currentThread();
        }
    }

    public int number() {
        return number;
    }

    public Arena arena() {
        return arena;
    }

    /** Returns what the team keeps for this thread. */
    public @Nullable Object attachment() {
        return attachment;
    }

    public void attach(Object member) {
        attachment = member;
    }

    /**
     * Runs tasks until a condition holds. Whoever makes it hold must then {@link #wake} this runner.
     *
     * @param ancestor the task whose descendants may be run, or null for any
     */
    public void workUntil(BooleanSupplier done, @Nullable Task ancestor) {
        if (ancestor != null) {
            ancestor.requireStack();
        }
        while (!done.getAsBoolean()) {
            Task task = findWhileSpinning(done, ancestor);
            if (task == null && !done.getAsBoolean()) {
                task = sleep(done, ancestor);
            }
            if (task != null) {
                if (helpers != null && deque.size() > 0) {
                    helpers.hireOne(); // All workers may have been busy when those were pushed.
                }
                task.runSharedWork(this);
            }
        }
    }

    /** Runs what is left in the deque, before this thread leaves a cancelled team whose others may be asleep. */
    public void drain() {
        for (Task task = deque.pop(null); task != null; task = deque.pop(null)) {
            task.runSharedWork(this);
        }
    }

    /** Wakes this runner if it sleeps, and returns whether it did. Any thread may call it. */
    public boolean wake() {
        if (!asleep.get() || !asleep.compareAndSet(true, false)) {
            return false;
        }
        arena.countSleepers(-1);
        unpark();
        return true;
    }

    /** Makes this runner look at its condition again. Any thread may call it. */
    void unpark() {
        LockSupport.unpark(thread);
    }

    /** Wakes this runner if it sleeps and may run a task. Any thread may call it. */
    boolean wakeFor(Task task) {
        return asleep.get() && task.descendsFrom(sleepingIn) && wake();
    }

    @Nullable
    TaskTeam helpers() {
        return helpers;
    }

    ThreadContext context() {
        return requireNonNull(context);
    }

    /** Returns whether a task's child with this ordinal should be deferred. */
    boolean wantsMore(int ordinal) {
        int size = arena.size();
        boolean fromLoop = ordinal < 0 || ordinal > CHILDREN_OF_RECURSION;
        return size > 1 && deque.size() < (fromLoop ? ENOUGH_FROM_LOOP_PER_THREAD * size : ENOUGH_FROM_RECURSION);
    }

    void push(Task task) {
        arena.expectTasks();
        deque.push(task);
        arena.signal(task);
    }

    /** Lets a helper pay for a task before anyone can see that it has ended. */
    void bodyEnded() {
        if (helpers != null && number > 0) {
            helpers.chargeFor(context());
        }
    }

    /** Returns a task, or null if there has been none for a while or a condition has come to hold. */
    @Nullable
    Task findWhileSpinning(BooleanSupplier done, @Nullable Task ancestor) {
        Spin spin = new Spin(context().spinNanos(arena.size()));
        Task task = find(ancestor);
        while (task == null && spin.again() && !done.getAsBoolean()) {
            task = find(ancestor);
        }
        return task;
    }

    private @Nullable Task find(@Nullable Task ancestor) {
        Task task = deque.pop(ancestor);
        return task != null ? task : arena.steal(number, ancestor);
    }

    private @Nullable Task sleep(BooleanSupplier done, @Nullable Task ancestor) {
        sleepingIn = ancestor;
        arena.countSleepers(1);
        asleep.set(true);
        Task task = done.getAsBoolean() ? null : find(ancestor);
        boolean interrupted = false;
        while (task == null && asleep.get() && !done.getAsBoolean()) {
            LockSupport.park(this);
            interrupted |= Thread.interrupted();
        }
        if (asleep.compareAndSet(true, false)) {
            arena.countSleepers(-1);
        }
        sleepingIn = null;
        Spin.restoreInterrupt(interrupted);
        return task;
    }
}
