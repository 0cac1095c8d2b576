package org.jompe.task;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jompe.team.Headroom;
import org.jspecify.annotations.Nullable;

/** What becomes of a task that its thread's stack has refused to include without a thought. */
public final class Spawning {
    /** A task that has deferred one child may be a loop, whose tasks are alike and are needed in numbers. */
    private static final int ENOUGH_FROM_LOOP_PER_THREAD = 8;

    private Spawning() {}

    /** Returns the recorded frame whose team and groups a new task has. */
    public static Task surroundings(TaskStack stack) {
        if (stack.isInTask() || stack.member() != null) {
            return requireNonNull(stack.recorded());
        }
        Task invocation = stack.present();
        TaskTeam.refresh(invocation, stack);
        return invocation;
    }

    /** Returns whether a new task is to be discarded. The next join then has to find out why. */
    public static boolean discards(TaskStack stack) {
        boolean cancelled = surroundings(stack).isCancelled();
        if (cancelled) {
            stack.present();
        }
        return cancelled;
    }

    /** Returns whether any task would be deferred here. */
    public static boolean canDefer(TaskStack stack) {
        Task around = requireNonNull(stack.recorded());
        return !around.isSerial() && (around.runner().arena.size() > 1 || stack.isDueToDefer());
    }

    /** Returns whether a new task is better left for later, or for other threads. If not, so are those after it. */
    public static boolean wantsToDefer(TaskStack stack) {
        Task around = requireNonNull(stack.recorded());
        Task creator = stack.presentIfRecorded();
        if (creator != null && creator.created < Integer.MAX_VALUE) {
            creator.created++;
        }
        Runner runner = around.runner();
        boolean free = !around.isSerial() && !stack.isFullOfRuns();
        if ((!around.isSerial() && stack.isDueToDefer())
                || (free && (runner.takeHeadStart() || showsTooFew(runner, creator)))) {
            return true;
        }
        stack.includeFreely(around.isSerial());
        // Whoever has stolen or cancelled just now may have lowered the limit before it was raised.
        if (around.isCancelled() || (free && showsTooFew(runner, creator))) {
            stack.reconsider();
        }
        return false;
    }

    /** Says that a range of tasks is about to be halved, and should spread over the team at once. */
    public static void startSplitting(TaskStack stack) {
        requireNonNull(stack.recorded()).runner().giveHeadStart();
    }

    /** Returns whether to leave half of a range of tasks to others. As in recursion, one half on show is enough. */
    public static boolean wantsToSplit(TaskStack stack) {
        Runner runner = requireNonNull(stack.recorded()).runner();
        return !stack.isFullOfRuns() && (runner.takeHeadStart() || showsTooFew(runner, null));
    }

    /** Recursion keeps one task on show. With each one more, the tasks that it defers in vain multiply by its depth. */
    private static boolean showsTooFew(Runner runner, @Nullable Task creator) {
        boolean fromLoop = creator != null && creator.created > 1;
        return runner.arena.size() > 1 && runner.deque.size() < (fromLoop ? enoughFromLoop(runner) : 1);
    }

    private static int enoughFromLoop(Runner runner) {
        return ENOUGH_FROM_LOOP_PER_THREAD * runner.arena.size();
    }

    /** Returns false if the thread is initialising a class. */
    public static boolean isOutsideInitialiser(TaskStack stack) {
        // Outside a team, a method that an initialiser calls has a frame of its own, so an answer holds for the frame.
        Task frame = stack.member() == null ? stack.present() : null;
        if (frame != null && frame.outsideInitialiser) {
            return true;
        }
        boolean outside = !stack.context.initialisers().isInitialisingClass();
        if (frame != null) {
            frame.outsideInitialiser = outside;
        }
        return outside;
    }

    /** Adds a task to its creator's last bundle, and returns false if there is none that takes it. */
    public static boolean addToBundle(TaskStack stack, Task.Body body) {
        Task creator = stack.presentIfRecorded();
        return creator != null
                && creator.bundle != null
                && isOutsideInitialiser(stack)
                && creator.bundle.add(body, stack.context.controls());
    }

    /** Each task of a bundle has to ask about initialisers, which in a team may take a walk of the stack. */
    private static boolean mayBundle(TaskStack stack) {
        return stack.member() == null || stack.context.initialisers().isQuick();
    }

    /** Runs a task at once. The first that a loop runs so shows how many fill a bundle. */
    public static void include(TaskStack stack, Task.Body body) {
        Task creator = stack.presentIfRecorded();
        if (creator == null || creator.bundleSize != 0 || creator.created <= enoughFromLoop(creator.runner())) {
            stack.include(body, false);
            return;
        }
        long start = System.nanoTime();
        stack.include(body, false);
        Bundle.learnSize(creator, 1, System.nanoTime() - start);
    }

    /** Creates a task for any thread to run. If it is one of many, it starts a bundle. */
    public static void defer(TaskStack stack, Task.Body body, boolean isFinal) {
        Task creator = stack.present();
        creator.created = Math.max(1, creator.created);
        if (creator.created <= enoughFromLoop(creator.runner()) || isFinal || !mayBundle(stack)) {
            deferAlone(stack, body, isFinal);
            return;
        }
        Bundle bundle = new Bundle(creator, stack.context.controls(), body);
        deferAlone(stack, bundle, false);
        creator.bundle = bundle;
    }

    /** Creates a task for any thread to run. */
    public static void deferAlone(TaskStack stack, Task.Body body, boolean isFinal) {
        Headroom.require();
        Task creator = stack.present();
        creator.runner().push(creator.newChild(body, isFinal, stack.context.controls()));
    }

    /** Creates a task for any thread to run, once the earlier children on which it depends have ended. */
    public static void deferAfter(List<Dependence> items, TaskStack stack, Task.Body body, boolean isFinal) {
        Headroom.require();
        Task creator = stack.present();
        if (creator.dependences == null) {
            creator.dependences = new Dependences();
        }
        Task child = creator.newChild(body, isFinal, stack.context.controls());
        child.node = new Node(child);
        if (creator.dependences.add(child.node, items)) {
            if (wantsToDefer(stack)) {
                creator.runner().push(child);
            } else {
                creator.runner().runOnly(child);
            }
        }
        creator.throttle();
    }

    /** Waits for the present frame's children, and leaves their failures for a later join. */
    public static void awaitChildren(TaskStack stack) {
        Task creator = stack.presentIfRecorded();
        if (creator != null) {
            creator.awaitChildren(stack);
        }
    }

    /**
     * Waits for the children on which a task that runs at once depends, and leaves their failures for a later join. An empty
     * task takes its place among them.
     */
    public static void awaitPredecessors(List<Dependence> items, TaskStack stack) {
        Task creator = stack.presentIfRecorded();
        if (creator == null || creator.dependences == null) {
            return;
        }
        AtomicBoolean reached = new AtomicBoolean();
        Runner own = creator.runner();
        Task.Body standIn = any -> {
            reached.set(true);
            own.wake();
        };
        deferAfter(items, stack, standIn, false);
        own.workUntil(() -> reached.get() || !creator.hasChildren(), creator); // It may be discarded.
    }

    /** Runs a task and all its descendants at once, because this thread is initialising a class. */
    public static void includeInInitialiser(TaskStack stack, Task.Body body, boolean isFinal) {
        if (stack.member() == null) {
            stack.present().makeSerial(); // It belongs to a method that the initialiser has called, and ends first.
        }
        stack.include(
                same -> {
                    same.present().makeSerial();
                    body.runOn(same);
                },
                isFinal);
    }
}
