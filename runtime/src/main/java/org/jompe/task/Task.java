package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jompe.env.Controls;
import org.jompe.team.Activity;
import org.jompe.team.Cancellation;
import org.jompe.team.Failures;
import org.jompe.team.Headroom;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * Something that can create tasks and wait for them: an explicit task, a thread's part of a {@code parallel} region, or,
 * outside any, one invocation of a method. Only the thread that runs it calls its public methods.
 */
public final class Task extends Join implements Activity {
    private static final AtomicIntegerFieldUpdater<Task> CHILDREN =
            AtomicIntegerFieldUpdater.newUpdater(Task.class, "children");

    /** A task with this many unended children per thread helps until it has half as many, which bounds blocked ones. */
    private static final int MOST_CHILDREN_PER_THREAD = 512;

    /** Only tasks deeper than this are taken for possibly runaway recursion. */
    private static final int SHALLOW = 128;

    /** One generation in this many is always deferred, so that a chain of tasks does not pile up on the stack. */
    private static final int MOST_INCLUDED_GENERATIONS = 64;

    /** What a task runs. */
    @FunctionalInterface
    public interface Body<X extends Throwable> {
        void run() throws X;
    }

    /** Once this task has ended, it and {@link #join} may skip ancestors that have ended too. */
    private @Nullable Task parent;

    /** What waits for this task and its descendants: the parent, or the group in which it created this one. */
    private @Nullable Join join;

    private final long depth;
    private final boolean explicit;
    private final boolean isFinal;

    /** Whether all descendants run at once: in a final task, and while a class is being initialised. */
    private boolean serial;

    private @Nullable Body<?> body;
    private @Nullable Runner runner;
    private @Nullable Group group;
    private @Nullable Dependences dependences;
    private Dependences.@Nullable Node node;
    private int created;

    /** How many deferred children have not ended. */
    private volatile int children;

    private Task(@Nullable Task parent, @Nullable Body<?> body, boolean isFinal) {
        this.parent = parent;
        this.body = body;
        this.isFinal = isFinal || (parent != null && parent.isFinal);
        serial = isFinal || (parent != null && parent.serial);
        explicit = body != null || (parent != null && parent.explicit);
        depth = parent == null ? 0 : parent.depth + 1;
        group = parent == null ? null : parent.group;
        join = group != null && group.task == parent ? group : parent;
    }

    /** Returns the task that a thread is running, if any. */
    public static @Nullable Task of(ThreadContext context) {
        return (Task) context.activity();
    }

    /** Starts an implicit task on a runner's thread. It has no body, and whoever opened it joins its descendants. */
    public static Task open(Runner runner, @Nullable Task outer) {
        Task task = new Task(outer, null, false);
        task.runner = runner;
        runner.context().setActivity(task);
        return task;
    }

    /** Makes the task around an implicit one the present task again. */
    public void close() {
        runner().context().setActivity(parent);
    }

    public Runner runner() {
        return requireNonNull(runner);
    }

    /** Returns whether this is an explicit task, or a method that one has called. */
    public boolean isExplicit() {
        return explicit;
    }

    public boolean isFinal() {
        return isFinal;
    }

    /** Returns whether a new child is better left for later, or for other threads, than run at once. */
    public boolean wantsToDefer() {
        return !serial && (runner().wantsMore(++created) || endsIncludedGenerations());
    }

    /** Returns whether any child would be deferred. */
    public boolean canDefer() {
        return !serial && (runner().arena.size() > 1 || endsIncludedGenerations());
    }

    private boolean endsIncludedGenerations() {
        return ((depth + 1) & (MOST_INCLUDED_GENERATIONS - 1)) == 0;
    }

    /** Runs a child at once. What it throws is kept for the join, as if another thread had run it. */
    public void include(Body<?> childBody, boolean childIsFinal) {
        Task child = new Task(this, childBody, childIsFinal);
        child.runBody(runner());
        if (child.isJoined()) {
            child.passFailuresOn();
        } else {
            requireNonNull(child.join).add();
            child.finishWhenJoined();
        }
    }

    /** Runs a child and all its descendants at once, because this thread is initialising a class. */
    public void includeInInitialiser(Body<?> childBody, boolean childIsFinal) {
        serial = true;
        try {
            include(childBody, childIsFinal);
        } finally {
            // Outside a parallel, the initialiser outlasts this task, which belongs to the method that it has called.
            serial = runner().arena.isImplicit();
        }
    }

    /** Creates a child for any thread to run, once the earlier children on which it depends have ended. */
    public void defer(Body<?> childBody, boolean childIsFinal, List<Dependence> items) {
        requireStack();
        Runner own = runner();
        Task child = new Task(this, new Deferred(childBody, own.context().controls()), childIsFinal);
        requireNonNull(child.join).add();
        int unended = CHILDREN.incrementAndGet(this);
        if (items.isEmpty() || link(child, items)) {
            if (items.isEmpty() || wantsToDefer()) {
                own.push(child);
            } else {
                child.runSharedWork(own);
            }
        }
        int resumeAt = fewEnoughChildren();
        if (unended >= 2 * resumeAt) {
            own.workUntil(() -> children <= resumeAt, this);
        }
    }

    /** Waits for every child on which a new one could depend, and leaves their failures for a later join. */
    public void awaitDependences() {
        if (dependences != null) {
            awaitChildren();
        }
    }

    /** Waits until the children have ended, and throws what they threw. */
    public void taskwait() {
        awaitChildren();
        Throwable failure = takeChildFailure();
        for (Group open = group; open != null && open.task == this; open = open.outer) {
            failure = Failures.merge(failure, open.takeChildFailure());
        }
        throwAtJoin(failure);
    }

    /** Throws what a join has gathered, or else unwinds if the team is cancelled, since tasks were then discarded. */
    public void throwAtJoin(@Nullable Throwable failure) {
        if (!explicit) {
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
        dependences = null;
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

    /** Gives an implicit task another runner of the same thread, unless tasks of its own are still under way. */
    void moveTo(Runner other) {
        boolean idle = isJoined();
        for (Group open = group; open != null && open.task == this; open = open.outer) {
            idle &= open.isJoined();
        }
        if (idle) {
            runner = other;
        }
    }

    void requireStack() {
        Headroom headroom = runner().context().headroom();
        if (depth > SHALLOW) {
            headroom.require();
        } else {
            headroom.requireNowAndThen();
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

    /** Runs a deferred task on the thread that has taken it. A search for class initialisers stops at this name. */
    void runSharedWork(Runner taker) {
        runBody(taker);
        taker.bodyEnded();
        if (node != null) {
            node.release(taker);
        }
        Task creator = requireNonNull(parent);
        finishWhenJoined(); // First, so that a creator that is past its taskwait finds nothing left to join.
        int unended = CHILDREN.decrementAndGet(creator);
        if (unended == 0 || unended == creator.fewEnoughChildren()) {
            creator.runner().wake();
        }
    }

    @Override
    @Nullable
    Runner waiter() {
        return runner;
    }

    private int fewEnoughChildren() {
        return MOST_CHILDREN_PER_THREAD / 2 * runner().arena.size();
    }

    private void awaitChildren() {
        if (children != 0) {
            runner().workUntil(() -> children == 0, this);
        }
        dependences = null;
    }

    private @Nullable Throwable await(Join awaited) {
        if (!awaited.isJoined()) {
            // Nothing lies beneath a root that another task could need, so it may run any.
            runner().workUntil(awaited::isJoined, parent == null ? null : this);
        }
        return awaited.takeFailure();
    }

    private boolean link(Task child, List<Dependence> items) {
        if (dependences == null) {
            dependences = new Dependences();
        }
        Dependences.Node added = new Dependences.Node(child);
        child.node = added;
        return dependences.add(added, items);
    }

    private void runBody(Runner taker) {
        Body<?> code = requireNonNull(body);
        body = null;
        runner = taker;
        ThreadContext context = taker.context();
        Activity outer = context.activity();
        Controls outerControls = context.controls();
        context.setActivity(this);
        try {
            if (!isCancelled()) {
                code.run();
            }
        } catch (Throwable failure) {
            requireNonNull(join).childFailed(failure);
        } finally {
            context.setActivity(outer);
            context.setControls(outerControls);
            dependences = null;
        }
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
