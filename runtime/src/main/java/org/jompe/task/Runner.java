package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jompe.team.Headroom;
import org.jompe.team.Padded;
import org.jompe.team.Spin;
import org.jspecify.annotations.Nullable;

/**
 * One thread's place in an arena: its deque, and its way of waiting. Unless a method says otherwise, only that thread
 * calls it.
 *
 * <p>No wake-up is lost. A runner marks itself asleep, then looks at its condition and at the deques once more, and then
 * parks. Whoever makes a condition true or pushes a task does so first, and then looks for the mark. All of these are
 * volatile accesses, so one of the two sees the other.
 */
public final class Runner extends Padded {
    private static final AtomicIntegerFieldUpdater<Runner> STATE =
            AtomicIntegerFieldUpdater.newUpdater(Runner.class, "state");

    private static final int AWAKE = 0;
    private static final int ASLEEP = 1;

    final Arena arena;
    final Deque deque = new Deque();

    private final int number;
    private final @Nullable TaskTeam helpers;
    private final Thief thief;
    private volatile int state;
    private volatile @Nullable TaskStack stack;
    private volatile @Nullable Thread thread;

    /** Published by {@link #state}. */
    private @Nullable Task sleepingIn;

    Runner(Arena arena, int number, @Nullable TaskTeam helpers) {
        this.arena = arena;
        this.number = number;
        this.helpers = helpers;
        thief = new Thief(arena.size());
    }

    /** Makes the calling thread this runner's. */
    public void occupy(TaskStack own) {
        thief.startAfresh();
        if (stack != own) {
            stack = own;
            thread = Thread.currentThread();
        }
    }

    public int number() {
        return number;
    }

    public Arena arena() {
        return arena;
    }

    /**
     * Runs tasks until a condition holds. Whoever makes it hold must then {@link #wake} this runner.
     *
     * @param ancestor the task whose descendants may be run, or null for any
     */
    public void workUntil(BooleanSupplier done, @Nullable Task ancestor) {
        Headroom.require();
        while (!done.getAsBoolean()) {
            Task task = findWhileSpinning(done, ancestor);
            if (task == null && !done.getAsBoolean()) {
                task = sleep(done, ancestor);
            }
            if (task != null) {
                if (helpers != null && deque.size() > 0) {
                    helpers.hireOne(); // All workers may have been busy when those were pushed.
                }
                runFound(task, done);
            }
        }
    }

    /** Runs the task that has just been found. After a steal it may pause, until a condition holds at the latest. */
    void runFound(Task task, BooleanSupplier done) {
        if (!thief.steals || task.isBundle()) {
            runChain(task, done);
            return;
        }
        thief.giveHeadStart();
        long start = System.nanoTime();
        runChain(task, done);
        long pause = thief.pauseAfter(System.nanoTime() - start);
        if (pause > 0 && deque.size() == 0) {
            Spin spin = stack().context.pauseFor(pause, arena.size());
            while (!done.getAsBoolean() && spin.again()) {}
        }
    }

    /** Runs a task and then, until a condition holds, the successor that each leaves to this thread. */
    private void runChain(Task first, BooleanSupplier done) {
        try {
            first.runSharedWork(this);
            while (thief.next != null && !done.getAsBoolean()) {
                Task task = thief.next;
                thief.next = null;
                task.runSharedWork(this);
            }
        } finally {
            runNext(null);
        }
    }

    /** Runs a task, and leaves its successors to any thread. */
    void runOnly(Task task) {
        try {
            task.runSharedWork(this);
        } finally {
            runNext(null);
        }
    }

    /** Keeps a successor of the task that is ending, and pushes the one that was kept before. */
    void runNext(@Nullable Task successor) {
        Task earlier = thief.next;
        if (earlier != successor) {
            thief.next = successor;
            if (earlier != null) {
                push(earlier);
            }
        }
    }

    /** Runs what is left in the deque, before this thread leaves a cancelled team whose others may be asleep. */
    public void drain() {
        for (Task task = deque.pop(null); task != null; task = deque.pop(null)) {
            runOnly(task);
        }
    }

    /** Wakes this runner if it sleeps, and returns whether it did. Any thread may call it. */
    public boolean wake() {
        if (state == AWAKE || !STATE.compareAndSet(this, ASLEEP, AWAKE)) {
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
        return state == ASLEEP && task.descendsFrom(sleepingIn) && wake();
    }

    /** Has this runner's thread think again before it includes a task. Any thread may call it. */
    void reconsider() {
        TaskStack own = stack;
        if (own != null) {
            own.reconsider();
        }
    }

    @Nullable
    TaskTeam helpers() {
        return helpers;
    }

    TaskStack stack() {
        return requireNonNull(stack);
    }

    void giveHeadStart() {
        thief.giveHeadStart();
    }

    /** Returns whether a new task is among the first of a piece of work, which are the largest. */
    boolean takeHeadStart() {
        return thief.takeHeadStart();
    }

    void push(Task task) {
        arena.expectTasks();
        deque.push(task);
        arena.signal(task);
    }

    /** Lets a helper pay for a task before anyone can see that it has ended. */
    void bodyEnded() {
        if (helpers != null && number > 0) {
            helpers.chargeFor(stack().context);
        }
    }

    /** Returns a task, or null if there has been none for a while or a condition has come to hold. */
    @Nullable
    Task findWhileSpinning(BooleanSupplier done, @Nullable Task ancestor) {
        Spin spin = stack().context.spinFor(arena.size());
        Task task = find(ancestor);
        while (task == null && spin.again() && !done.getAsBoolean()) {
            task = find(ancestor);
        }
        return task;
    }

    private @Nullable Task find(@Nullable Task ancestor) {
        Task task = deque.pop(ancestor);
        thief.steals = task == null;
        return task != null ? task : arena.steal(number, ancestor);
    }

    private @Nullable Task sleep(BooleanSupplier done, @Nullable Task ancestor) {
        sleepingIn = ancestor;
        arena.countSleepers(1);
        state = ASLEEP;
        Task task = done.getAsBoolean() ? null : find(ancestor);
        boolean interrupted = false;
        while (task == null && state == ASLEEP && !done.getAsBoolean()) {
            LockSupport.park(this);
            interrupted |= Thread.interrupted();
        }
        if (STATE.compareAndSet(this, ASLEEP, AWAKE)) {
            arena.countSleepers(-1);
        }
        sleepingIn = null;
        Spin.restoreInterrupt(interrupted);
        return task;
    }
}
