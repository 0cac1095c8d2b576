package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jompe.team.Activity;
import org.jompe.team.Cancellation;
import org.jompe.team.Failures;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * Something that can create tasks and wait for them: an explicit task, a thread's part of a {@code parallel} region, or,
 * outside any, one invocation of a method. Only the thread that runs it calls its public methods.
 */
public final class Task extends Join implements Activity {
    private static final AtomicIntegerFieldUpdater<Task> CHILDREN =
            AtomicIntegerFieldUpdater.newUpdater(Task.class, "children");

    /** A task with this many unfinished children helps until it has half as many, which bounds blocked ones too. */
    private static final int MOST_CHILDREN = 1 << 14;

    /** Only tasks deeper than this are taken for possibly runaway recursion. */
    private static final int SHALLOW = 128;

    private static final int SPARE_FRAMES = 512;

    /** What a task runs. */
    @FunctionalInterface
    public interface Body<X extends Throwable> {
        void run() throws X;
    }

    private final @Nullable Task parent;

    /** What waits for this task and its descendants: the parent, or the group in which it created this one. */
    private final @Nullable Join join;

    private final int depth;
    private final boolean explicit;
    private final boolean isFinal;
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

    /** Returns whether no task encloses this one. */
    public boolean isRoot() {
        return parent == null;
    }

    /** Returns whether a new child is better left for other threads than run at once. */
    public boolean wantsToDefer() {
        return !isFinal && runner().wantsMore(++created);
    }

    /** Returns whether any child could run beside this task. */
    public boolean canDefer() {
        return !isFinal && runner().arena.size() > 1;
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

    /** Creates a child for any thread to run, once the earlier children on which it depends have ended. */
    public void defer(Body<?> childBody, boolean childIsFinal, List<Dependence> items) {
        requireStack();
        Task child = new Task(this, childBody, childIsFinal);
        requireNonNull(child.join).add();
        int unended = CHILDREN.incrementAndGet(this);
        if (items.isEmpty() || link(child, items)) {
            runner().push(child);
        }
        if (unended >= MOST_CHILDREN) {
            runner().workUntil(() -> children <= MOST_CHILDREN / 2, this);
        }
    }

    /** Waits until the children have ended, and leaves their failures for a later join. */
    public void awaitChildren() {
        if (children != 0) {
            runner().workUntil(() -> children == 0, this);
        }
        dependences = null;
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
        Arena arena = runner().arena;
        return arena.isCancelled() || (group != null && arena.hasCancelledGroup() && group.isCancelled());
    }

    /** Overflows the stack now if it is about to. In the middle of counting a task in or out, that would hang a join. */
    void requireStack() {
        if (depth > SHALLOW) {
            descend(SPARE_FRAMES);
        }
    }

    private static int descend(int frames) {
        return frames == 0 ? 0 : descend(frames - 1) + 1;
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

    /** Runs a deferred task on the thread that has taken it from a deque. */
    void run(Runner taker) {
        runBody(taker);
        taker.bodyEnded();
        if (node != null) {
            node.release(taker);
        }
        Task creator = requireNonNull(parent);
        int unended = CHILDREN.decrementAndGet(creator);
        if (unended == 0 || unended == MOST_CHILDREN / 2) {
            creator.runner().wake();
        }
        finishWhenJoined();
    }

    @Override
    @Nullable
    Runner waiter() {
        return runner;
    }

    private @Nullable Throwable await(Join awaited) {
        if (!awaited.isJoined()) {
            // Nothing lies beneath a root that another task could need, so it may run any.
            runner().workUntil(awaited::isJoined, isRoot() ? null : this);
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
        context.setActivity(this);
        try {
            if (!isCancelled()) {
                code.run();
            }
        } catch (Throwable failure) {
            requireNonNull(join).childFailed(failure);
        } finally {
            context.setActivity(outer);
            dependences = null;
        }
    }

    /** A loop, not recursion, because a chain of tasks that each create the next may be millions long. */
    private void finishWhenJoined() {
        Join next = end() ? this : null;
        while (next instanceof Task finished) {
            finished.passFailuresOn();
            Join above = requireNonNull(finished.join);
            next = above.remove() ? above : null;
        }
    }

    private void passFailuresOn() {
        Throwable unjoined = takeFailure();
        if (unjoined != null) {
            requireNonNull(join).descendantFailed(unjoined);
        }
    }
}
