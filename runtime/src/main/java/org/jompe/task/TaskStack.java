package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.locks.LockSupport;
import org.jompe.env.Controls;
import org.jompe.team.Activity;
import org.jompe.team.Cancellation;
import org.jompe.team.Failures;
import org.jompe.team.Headroom;
import org.jompe.team.OutOfLine;
import org.jompe.team.Padded;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that one thread has begun and not ended, within one team, and whether it may simply call the next. Only that
 * thread calls its public methods.
 */
public abstract class TaskStack extends Frames implements Activity {
    /** What {@link #begin} returns if it has begun nothing. */
    public static final long REFUSED = -1;

    /**
     * Within a {@code parallel}, one generation in this many is always deferred, so that a chain of tasks does not pile up on
     * the stack. Outside, each method waits for its tasks anyway.
     */
    private static final long MOST_INCLUDED = 64 * TASK;

    /** A deferred task takes some dozen frames where an included one takes two, so a stack holds only this many. */
    private static final int MOST_NESTED_RUNS = 128;

    private static final long NEVER = Long.MAX_VALUE;

    /** Beneath this level a new task is included without a thought. Whoever changes a reason for that lowers it to 0. */
    private volatile long limit;

    /** 0 within a {@code parallel}, where tasks outlive the method that creates them. */
    private long invocationRise = 1;

    private long deferralLevel = NEVER;
    private long overflowLevel;
    private int nestedRuns;
    private @Nullable Object member;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    static {
        // The first failure may be an overflow, which leaves no stack to load these classes with.
        Failures.merge(new Cancellation(), new StackOverflowError());
        LockSupport.unpark(null);
        Slow.load();
    }

    protected TaskStack(ThreadContext context) {
        super(context);
    }

    /** Returns the stack of a worker that has come to help with this thread's tasks. That worker calls it. */
    protected abstract TaskStack ofHelper(ThreadContext helper);

    /** Opens the frame of a method that creates tasks, and returns the level for {@link #exit}. */
    public long enter() {
        long outer = level;
        level = outer + invocationRise;
        return outer;
    }

    /** As {@link #enter}, but the frame joins its tasks within a {@code parallel} too. */
    public long enterScope() {
        return level++;
    }

    /** Closes such a frame: waits for its tasks and their descendants, and throws what they threw. */
    public void exit(long outer) {
        if (recordedLevel > outer) {
            Slow.joinAbove(this, outer);
        }
        level = outer;
    }

    /** Closes such a frame as an exception leaves it. Those of its tasks are suppressed in that one. */
    public void exitThrowing(long outer, Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            overflowLevel = outer + TASK;
        }
        if (recordedLevel > outer) {
            abandonIfOverflowed(outer, thrown);
            joinAbove(outer, thrown);
        }
    }

    /** Opens the frame of an included task and returns the level for {@link #end}, or else {@link #REFUSED}. */
    public long begin() {
        long outer = level;
        if (outer >= limit) {
            return REFUSED;
        }
        level = outer + TASK;
        return outer;
    }

    /** Closes an included task's frame. Its own tasks may go on. */
    public void end(long outer) {
        if (recordedLevel > outer) {
            Slow.detachAbove(this, outer);
        }
        level = outer;
    }

    /**
     * Closes the frame of an included task that has failed, and keeps the failure for the join. Only the overflow of
     * runaway recursion is thrown at once, as that would never end if it went on after each.
     */
    public void endThrowing(long outer, Throwable thrown) {
        boolean runaway = isRunaway(thrown, outer + TASK);
        abandonIfOverflowed(outer, thrown);
        end(outer);
        Failures.throwIfAny(runaway ? thrown : null);
        keep(thrown);
    }

    /** Keeps the failure of a child of the present frame for the join. */
    public void keep(Throwable thrown) {
        present().joinOfChildren().childFailed(thrown);
    }

    /** Returns whether a task that needs no frame may run at once. */
    public boolean includesFreely() {
        return limit != 0;
    }

    /** Waits until the present frame's children have ended, and throws what they threw. */
    public void taskwait() {
        if (recordedLevel == level) {
            Slow.taskwait(this);
        }
    }

    /** Runs a child of the present frame at once. What it throws is kept for the join, as if another thread had run it. */
    public void include(Task.Body body, boolean isFinal) {
        long outer = level;
        level = outer + TASK;
        try {
            if (isFinal) {
                present().makeFinal();
            }
            body.runOn(this);
        } catch (Throwable thrown) {
            endThrowing(outer, thrown);
        }
        end(outer);
    }

    /** Starts a thread's part of a {@code parallel}, whose frame is a {@linkplain Task#root root}. */
    public void enterTeam(Task root, Object place) {
        if (top != root || member != place) {
            top = root;
            member = place;
        }
        root.runner().occupy(this);
        recordedLevel = 0;
        invocationRise = 0;
        deferralLevel = MOST_INCLUDED;
    }

    /** Ends it. */
    public void leaveTeam() {
        level = 0;
        recordedLevel = NONE;
        invocationRise = 1;
        deferralLevel = NEVER;
        reconsider();
    }

    /** Returns what {@link #enterTeam} was given, if the thread is within a {@code parallel}. */
    public @Nullable Object member() {
        return invocationRise == 0 ? member : null;
    }

    @Override
    public void circumstancesChanged() {
        reconsider();
    }

    @Override
    public void constructOverflowed() {
        overflowLevel = level + TASK;
    }

    @Override
    public void forgetTeam() {
        top = null;
        member = null;
    }

    @Override
    Runner anyPrimary() {
        return TaskTeam.anyPrimary(this);
    }

    @Override
    void reconsider() {
        if (limit != 0) {
            limit = 0;
        }
    }

    /** Lets tasks be included from now on. The caller then has to check its reasons once more. */
    void includeFreely(boolean atAnyDepth) {
        limit = atAnyDepth ? NEVER : deferralLevel;
    }

    /** Returns whether so many generations have been included that the next has to be deferred. */
    boolean isDueToDefer() {
        return level >= deferralLevel;
    }

    /** Returns whether another deferred task would be too much for this stack, should this thread have to run it. */
    boolean isFullOfRuns() {
        return nestedRuns >= MOST_NESTED_RUNS;
    }

    /** Runs the body of a deferred task, under its creator's controls, and keeps what it throws for a join. */
    void run(Task task, Task.Body body, Join join) {
        int outerRuns = nestedRuns;
        Task outerTop = top;
        long outerLevel = level;
        long outerRecorded = recordedLevel;
        long outerDeferral = deferralLevel;
        Controls outerControls = context.controls();
        try {
            nestedRuns++;
            level += TASK;
            deferralLevel = outerDeferral == NEVER ? NEVER : level + MOST_INCLUDED;
            task.level = level;
            push(task);
            reconsider();
            context.setControls(task.controls);
            Slow.run(body, this);
            end(task.level);
        } catch (Throwable thrown) {
            if (isRunaway(thrown, task.level)) {
                task.abandon(thrown);
            }
            join.childFailed(thrown);
            end(task.level);
        } finally {
            nestedRuns = outerRuns;
            top = outerTop;
            level = outerLevel;
            recordedLevel = outerRecorded;
            deferralLevel = outerDeferral;
            reconsider();
            context.setControls(outerControls);
        }
    }

    /** Returns whether the task at a level has failed of an overflow that has come through tasks, a method with some, or a team. */
    private boolean isRunaway(Throwable thrown, long taskLevel) {
        if (!(thrown instanceof StackOverflowError)) {
            return false;
        }
        boolean nested = overflowLevel >= taskLevel + TASK;
        overflowLevel = taskLevel;
        return nested;
    }

    private void abandonIfOverflowed(long outer, Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            Headroom.require();
            for (Task task = recorded(); task != null && task.level > outer; task = task.frameBeneath()) {
                task.abandon(thrown);
            }
        }
    }

    @SuppressWarnings("serial")
    private static final class Slow extends OutOfLine {
        static void load() {}

        /** Keeps the user's code out of the scheduler's, which is compiled anew whenever a race takes a new turn. */
        static void run(Task.Body body, TaskStack stack) throws Throwable {
            body.runOn(stack);
        }

        static void joinAbove(TaskStack stack, long outer) {
            stack.joinAbove(outer, null);
        }

        static void detachAbove(TaskStack stack, long outer) {
            stack.detachAbove(outer);
        }

        static void taskwait(TaskStack stack) {
            requireNonNull(stack.top).taskwait(stack);
        }
    }
}
