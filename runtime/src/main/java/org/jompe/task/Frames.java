package org.jompe.task;

import static java.util.Objects.requireNonNull;

import org.jompe.env.Controls;
import org.jompe.team.Failures;
import org.jompe.team.Padded;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a {@link TaskStack}: tasks and, outside any {@code parallel}, the invocations of methods that create tasks.
 * Only the stack's thread calls its methods.
 *
 * <p>A frame is at first only a rise in {@link #level}. It is recorded as a {@link Task} when something has to refer to it: a
 * deferred child, a failure, a group. Whoever opens a frame keeps the level beneath it and closes all that lies above, so
 * that frames which an overflow of the stack has left open are closed too.
 */
public abstract class Frames extends Padded {
    /** What a task adds to the level. An invocation adds 1. */
    static final long TASK = 1L << 28;

    static final long NONE = -1;

    final ThreadContext context;

    long level;

    /** The level of {@link #top}, or {@link #NONE} if no frame is recorded. */
    long recordedLevel = NONE;

    @Nullable
    Task top;

    Frames(ThreadContext context) {
        this.context = context;
    }

    /** Returns the runner for an outermost frame. */
    abstract Runner anyPrimary();

    /** Has the next task think again before it is included. Any thread may call it, after a volatile write of why. */
    abstract void reconsider();

    public long level() {
        return level;
    }

    /** Returns the present frame, which it records if need be. */
    public Task present() {
        if (recordedLevel != level) {
            Task below = recorded();
            Runner runner = below == null ? anyPrimary() : below.runner();
            push(Task.frame(below, runner, level, context.controls()));
        }
        return requireNonNull(top);
    }

    /** Returns the innermost frame that is recorded, if any. Those above it have its team, its groups and no children. */
    public @Nullable Task recorded() {
        return recordedLevel == NONE ? null : top;
    }

    /** Returns the present frame if it is recorded. */
    public @Nullable Task presentIfRecorded() {
        return recordedLevel == level ? top : null;
    }

    /** Returns whether the thread is running an explicit task. */
    public boolean isInTask() {
        return level >= TASK;
    }

    /** Returns whether the thread is running a final task. */
    public boolean isFinal() {
        Task task = recorded();
        return task != null && task.isFinal();
    }

    /** Changes the controls, until the present task ends. */
    public void setControls(Controls controls) {
        if (isInTask()) {
            present();
        }
        context.setControls(controls);
    }

    /** Closes the recorded frames above a level: waits for their tasks, and throws what those or the frames threw. */
    @SuppressWarnings("ReferenceEquality") // Equal controls that are not the same only cost a frame.
    final void joinAbove(long outer, @Nullable Throwable thrown) {
        Throwable failure = thrown;
        Task frame;
        do {
            frame = requireNonNull(top);
            level = frame.level;
            failure = Failures.merge(failure, frame.awaitDescendants());
            pop(frame, outer);
        } while (recordedLevel > outer);
        if (isInTask() && context.controls() != frame.controls && recordedLevel != level) {
            present().controls = frame.controls; // The task around the method has to put them back.
        }
        if (thrown == null) {
            frame.throwAtJoin(failure);
        }
        Failures.throwIfAny(failure);
    }

    /** Closes the recorded frames above a level, and leaves their tasks to the frame beneath. */
    final void detachAbove(long outer) {
        while (recordedLevel > outer) {
            Task frame = requireNonNull(top);
            pop(frame, outer);
            context.setControls(frame.controls);
            if (frame.hasUnfinishedBusiness()) {
                frame.endWithin(recordedLevel > outer ? requireNonNull(top) : present());
            }
        }
    }

    final void push(Task task) {
        top = task;
        recordedLevel = task.level;
    }

    private void pop(Task frame, long outer) {
        Task below = frame.frameBeneath();
        top = below;
        recordedLevel = below == null ? NONE : below.level;
        level = outer;
        if (below == null) {
            TaskTeam.dismissHelpersOf(frame.runner());
        }
        if (frame.level < TASK || frame.isSerial()) {
            reconsider(); // The frames beneath may have another team, or may defer.
        }
    }
}
