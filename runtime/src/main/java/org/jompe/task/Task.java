package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.VarHandle;
import org.jompe.env.Controls;
import org.jompe.env.OmpEnvironment;
import org.jompe.team.Cancellation;
import org.jompe.team.Failures;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree of tasks: a deferred task, a recorded frame of a {@link TaskStack}, or a thread's part of a
 * {@code parallel} region. Only the thread that runs it calls its public methods.
 */
public final class Task extends Creator {
    /** What a task runs. It is given the stack of the thread that runs it. */
    @FunctionalInterface
    public interface Body {
        void runOn(TaskStack stack) throws Throwable;
    }

    /** Its level on the stack of the thread that runs it. */
    long level;

    /** Those of its creator: a deferred task starts with them, and an included one ends with them. */
    Controls controls;

    /** Its place among its siblings, if it has a {@code depend} clause. */
    @Nullable
    Node node;

    /** Whether this frame is known to have no class initialiser beneath it. */
    boolean outsideInitialiser;

    /** It may skip ancestors that are not recorded, and once this task has ended those that have ended too. */
    private @Nullable Task parent;

    /** What waits for this task and its descendants: the parent, or the group in which it created this one. */
    private @Nullable Join join;

    /** Rises along every line of descent, with room for the ancestors that are recorded later. */
    private final long depth;

    private boolean isFinal;

    /** Whether all descendants run at once: in a final task, and while a class is being initialised. */
    private boolean serial;

    /** Set only in a task that is ending, and only a hint. */
    private boolean abandoned;

    private @Nullable Body body;
    private @Nullable Runner runner;
    private @Nullable Group group;

    private Task(@Nullable Task parent, long rise, @Nullable Group group, Controls controls) {
        this.parent = parent;
        this.group = group;
        this.controls = controls;
        depth = parent == null ? rise : parent.depth + rise;
    }

    /** Returns the frame of a thread's part of a {@code parallel}, which serves one region after another. */
    public static Task root(Runner runner) {
        return frame(null, runner, 0, OmpEnvironment.INITIAL_CONTROLS);
    }

    static Task frame(@Nullable Task below, Runner runner, long level, Controls controls) {
        Task frame = below == null
                ? new Task(null, level, null, controls)
                : new Task(below, level - below.level, below.group, controls);
        frame.level = level;
        frame.runner = runner;
        frame.isFinal = below != null && below.isFinal;
        frame.serial = below != null && below.serial;
        return frame;
    }

    @Override
    public Runner runner() {
        return requireNonNull(runner);
    }

    /** Helps out while too many children are blocked by their dependences. */
    void throttle() {
        if (hasTooManyChildren()) {
            runner().workUntil(untilFewChildren(), this);
        }
    }

    /**
     * Waits until the children have ended. In a team, a class initialiser shares the frame of the code that has set it off,
     * and does not wait: its own tasks have run at once, and the others may be waiting for the class.
     */
    void awaitChildren(TaskStack stack) {
        if (hasChildren()) {
            if (stack.member() != null && stack.context.initialisers().isInitialisingClass()) {
                return;
            }
            runner().workUntil(untilNoChildren(), this);
        }
        forgetChildren();
    }

    /** Waits until the children have ended, and throws what they threw. */
    void taskwait(TaskStack stack) {
        awaitChildren(stack);
        Throwable failure = takeChildFailure();
        for (Group open = group; open != null && open.task == this; open = open.outer) {
            failure = Failures.merge(failure, open.takeChildFailure());
        }
        throwAtJoin(failure);
    }

    /** Throws what a join has gathered, or else unwinds if the team is cancelled, since tasks were then discarded. */
    public void throwAtJoin(@Nullable Throwable failure) {
        if (level < Frames.TASK) {
            TaskTeam.collectChargesOf(runner());
        }
        Failures.throwIfAny(failure);
        if (runner().arena.isCancelled()) {
            throw new Cancellation();
        }
    }

    /** Waits until all descendants have finished, those in open groups too, and returns what they threw. */
    public @Nullable Throwable awaitDescendants() {
        Throwable failure = await(this);
        for (Group open = group; open != null && open.task == this; open = open.outer) {
            failure = Failures.merge(failure, await(open));
        }
        forgetChildren();
        return failure;
    }

    /** Opens a {@code taskgroup}. */
    public Group openGroup() {
        Group opened = new Group(this, group);
        group = opened;
        return opened;
    }

    /** Returns the innermost {@code taskgroup} around this task, if any. */
    public @Nullable Group group() {
        return group;
    }

    /** Returns whether this task's team, or a group around it, has been cancelled. */
    public boolean isCancelled() {
        return runner().arena.isCancelled() || (group != null && group.isCancelled());
    }

    boolean isFinal() {
        return isFinal;
    }

    /** Returns whether this deferred task, which has not started, stands for several. */
    boolean isBundle() {
        return body instanceof Bundle;
    }

    boolean isSerial() {
        return serial;
    }

    void makeFinal() {
        isFinal = true;
        serial = true;
    }

    void makeSerial() {
        serial = true;
    }

    /** Returns the recorded frame beneath one that was recorded itself, and is still open. */
    @Nullable
    Task frameBeneath() {
        return parent;
    }

    /** Returns what waits for a child that is created now. */
    Join joinOfChildren() {
        return group != null && group.task == this ? group : this;
    }

    /** Returns a child for any thread to run. It has been counted, so it must be run. */
    Task newChild(Body childBody, boolean childIsFinal, Controls inherited) {
        return newChild(childBody, childIsFinal, inherited, joinOfChildren(), group);
    }

    /** Returns another child of the creator of this deferred task, which is running, and so keeps its join open. */
    Task newSibling(Body siblingBody) {
        return requireNonNull(parent).newChild(siblingBody, false, controls, requireNonNull(join), group);
    }

    private Task newChild(Body code, boolean childIsFinal, Controls inherited, Join waiting, @Nullable Group in) {
        Task child = new Task(this, Frames.TASK, in, inherited);
        child.body = code;
        child.join = waiting;
        child.isFinal = childIsFinal;
        child.serial = childIsFinal;
        waiting.add();
        childCreated();
        return child;
    }

    /** Gives an invocation another runner of the same thread, unless tasks of its own are still under way. */
    void moveTo(Runner other) {
        boolean idle = isJoined();
        for (Group open = group; open != null && open.task == this; open = open.outer) {
            idle &= open.isJoined();
        }
        if (idle) {
            runner = other;
        }
    }

    void leave(Group closed) {
        group = closed.outer;
    }

    boolean descendsFrom(@Nullable Task ancestor) {
        if (ancestor == null) {
            return true;
        }
        Task task = parent;
        while (task != null && task.depth > ancestor.depth) {
            task = task.parent;
        }
        return task == ancestor;
    }

    /** Returns whether the frame of an included task leaves descendants or their failures behind. */
    boolean hasUnfinishedBusiness() {
        return !isJoined() || hasFailure();
    }

    /** Ends such a frame, and leaves that business to the one that created it. */
    void endWithin(Task creator) {
        forgetChildren();
        VarHandle.releaseFence(); // Thieves follow the link, and the creator may have been recorded only now.
        parent = creator;
        join = creator.joinOfChildren();
        join.add();
        finishWhenJoined();
    }

    /** Runs a deferred task on the thread that has taken it. A search for class initialisers stops at this name. */
    void runSharedWork(Runner taker) {
        Body code = requireNonNull(body);
        Task creator = requireNonNull(parent);
        body = null;
        runner = taker;
        Join waiting = requireNonNull(join);
        Throwable overflow = taker.arena.overflow();
        try {
            if (overflow != null && isDoomed()) {
                waiting.childFailed(overflow);
            } else if (!isCancelled()) {
                taker.stack().run(this, code, waiting);
            }
        } finally {
            countOff(taker, creator); // Even if the stack has overflowed once more while the failure was being kept.
        }
    }

    private void countOff(Runner taker, Task creator) {
        forgetChildren();
        taker.bodyEnded();
        if (node != null) {
            node.release(taker);
        }
        finishWhenJoined(); // First, so that a creator that is past its taskwait finds nothing left to join.
        creator.childEnded();
    }

    /** Has the descendants that have not started fail at once: in runaway recursion, each would overflow a stack again. */
    void abandon(Throwable overflow) {
        abandoned = true;
        runner().arena.noteOverflow(overflow);
    }

    /** Returns whether an ancestor has been abandoned, or is about to find that a child of its own has overflowed. */
    private boolean isDoomed() {
        for (Task task = this; task != null; task = task.parent) {
            Join waiting = task.join;
            if (task.abandoned || (waiting != null && waiting.hasOverflowed())) {
                return true;
            }
        }
        return false;
    }

    @Override
    @Nullable
    Runner waiter() {
        return runner;
    }

    private @Nullable Throwable await(Join awaited) {
        if (!awaited.isJoined()) {
            // Nothing lies beneath a root that another task could need, so it may run any.
            runner().workUntil(awaited, parent == null ? null : this);
        }
        return awaited.takeFailure();
    }

    /** A loop, not recursion, because a chain of tasks that each create the next may be millions long. */
    private void finishWhenJoined() {
        if (!isJoined()) {
            skipEndedAncestors();
        }
        Join next = end() ? this : null;
        while (next instanceof Task finished) {
            finished.passFailuresOn();
            Join above = requireNonNull(finished.join);
            next = above.remove() ? above : null;
        }
    }

    /** Takes over the place of ancestors that wait only for this task, so that such a chain needs constant memory. */
    private void skipEndedAncestors() {
        while (join instanceof Task above && above.awaitsOnlyOne()) {
            above.passFailuresOn();
            parent = above.parent;
            join = above.join;
        }
    }

    private void passFailuresOn() {
        Throwable unjoined = takeFailure();
        if (unjoined != null) {
            requireNonNull(join).descendantFailed(unjoined);
        }
    }
}
