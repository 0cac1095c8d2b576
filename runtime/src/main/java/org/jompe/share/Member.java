package org.jompe.share;

import static java.util.Objects.requireNonNull;

import org.jompe.task.Runner;
import org.jompe.task.Task;
import org.jompe.team.Cancellation;
import org.jompe.team.Failures;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/** One thread of a {@code parallel} team. Only that thread calls its public methods. */
public final class Member {
    /** How far ahead of the slowest a thread gets through {@code nowait} constructs, whose state takes memory. */
    private static final int MOST_AHEAD = 256;

    private final Crew crew;
    private final Runner runner;
    private volatile Workshare workshare;
    private @Nullable Task task;
    private boolean inWorkshare;

    Member(Crew crew, Runner runner, Workshare first) {
        this.crew = crew;
        this.runner = runner;
        this.workshare = first;
        runner.attach(this);
    }

    /** Returns the calling thread's place in its innermost team, if that is the team of a {@code parallel} region. */
    public static @Nullable Member of(ThreadContext context) {
        Task task = Task.of(context);
        return task != null && task.runner().attachment() instanceof Member member ? member : null;
    }

    /**
     * Returns the calling thread's place, if its whole team can be expected where it is. In a task, or within a
     * worksharing construct, the thread is on its own.
     */
    public static @Nullable Member withTeam(ThreadContext context) {
        Member member = of(context);
        return member != null && !member.inWorkshare && context.activity() == member.task ? member : null;
    }

    /** As {@link #withTeam}, but a thread that initialises a class is on its own too: the others may wait for the class. */
    public static @Nullable Member forWorksharing(ThreadContext context) {
        Member member = withTeam(context);
        if (member == null || member.crew.size() == 1) {
            return member;
        }
        context.headroom().requireNowAndThen();
        return context.rhythm().isInitialisingClassNow(true) ? null : member;
    }

    /**
     * Waits at the barrier of a thread's team, or without one for the thread's own tasks.
     *
     * @param failure what the thread has to tell the others
     */
    public static void barrier(@Nullable Member member, ThreadContext context, @Nullable Throwable failure) {
        if (member != null) {
            Failures.throwIfAny(member.await(failure, false));
            return;
        }
        Task own = Task.of(context);
        Failures.throwIfAny(own == null ? failure : Failures.merge(failure, own.awaitDescendants()));
    }

    public Crew crew() {
        return crew;
    }

    public int number() {
        return runner.number();
    }

    /** Returns the state of this thread's next worksharing construct, if another thread has already made it. */
    public @Nullable Workshare peek() {
        return workshare.next.get();
    }

    /** Enters the next worksharing construct, and returns its state, which is {@code proposed} for the first to come. */
    public Workshare enterWorkshare(Workshare proposed) {
        long ordinal = workshare.ordinal + 1;
        if (ordinal % MOST_AHEAD == 0) {
            crew.awaitStragglers(ordinal - MOST_AHEAD);
        }
        Workshare made = peek();
        if (made == null) {
            proposed.ordinal = ordinal;
            made = workshare.next.compareAndExchange(null, proposed);
        }
        Workshare entered = made == null ? proposed : made;
        workshare = entered;
        if (crew.isCancelled()) {
            throw new Cancellation();
        }
        inWorkshare = true;
        return entered;
    }

    public void leaveWorkshare() {
        inWorkshare = false;
    }

    /** Returns to every thread the value of the one that sends. */
    public @Nullable Object broadcast(boolean sends, @Nullable Object value) {
        if (sends) {
            crew.broadcast = value;
        }
        Failures.throwIfAny(await(null, false));
        Object received = crew.broadcast;
        Failures.throwIfAny(await(null, false));
        return received;
    }

    /** Ends this thread's part of the region, and returns what went wrong in it or in its tasks. */
    public @Nullable Throwable finish(@Nullable Throwable failure) {
        try {
            if (failure == null && !crew.isCancelled()) {
                return await(null, true);
            }
            crew.cancel();
            return Failures.merge(failure, requireNonNull(task).awaitDescendants());
        } catch (Cancellation cancelled) {
            return null;
        } finally {
            if (crew.isCancelled()) {
                runner.drain();
            }
        }
    }

    void enter(ThreadContext context) {
        runner.occupy(context);
        inWorkshare = false;
        task = Task.open(runner, null);
    }

    void abandon() {
        workshare.abandon();
    }

    Workshare workshare() {
        return workshare;
    }

    /** A thread arrives only when all its tasks have finished, so when all have arrived the team has none left. */
    private @Nullable Throwable await(@Nullable Throwable failure, boolean isFinal) {
        return crew.barrier.await(
                runner, Failures.merge(failure, requireNonNull(task).awaitDescendants()), isFinal);
    }
}
