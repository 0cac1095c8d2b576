package org.jompe.share;

import static java.util.Objects.requireNonNull;

import org.jompe.task.Runner;
import org.jompe.task.Task;
import org.jompe.task.TaskStack;
import org.jompe.team.Cancellation;
import org.jompe.team.Failures;
import org.jompe.team.Padded;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/** One thread of a {@code parallel} team. Only that thread calls its public methods. */
public final class Member extends Padded {
    /** How far ahead of the slowest a thread gets through {@code nowait} constructs whose state takes memory. */
    private static final int MOST_AHEAD = 256;

    private static final long END_OF_REGION = -1;

    final Waiter waiter;

    private final Crew crew;
    private final Runner runner;
    private final Task root;
    private volatile Workshare workshare;
    private @Nullable TaskStack tasks;
    private @Nullable Object keepsake;
    private boolean inWorkshare;
    private long constructs;
    private long singles;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    Member(Crew crew, Runner runner, Workshare first) {
        this.crew = crew;
        this.runner = runner;
        workshare = first;
        root = Task.root(runner);
        waiter = new Waiter(crew, runner);
    }

    /**
     * Returns the calling thread's place, if its whole team can be expected where it is. Outside a {@code parallel}, in a
     * task, or within a worksharing construct, the thread is on its own.
     */
    public static @Nullable Member withTeam(ThreadContext context) {
        return context.activity() instanceof TaskStack stack
                        && stack.member() instanceof Member member
                        && !member.inWorkshare
                        && !stack.isInTask()
                ? member
                : null;
    }

    /** As {@link #withTeam}, but a thread that initialises a class is on its own too: the others may wait for the class. */
    public static @Nullable Member forWorksharing(ThreadContext context) {
        Member member = withTeam(context);
        if (member == null || member.crew.size() == 1) {
            return member;
        }
        return context.initialisers().isInitialisingClass() ? null : member;
    }

    /**
     * Waits at the barrier of a thread's team, or without one for the thread's own tasks.
     *
     * @param failure what the thread has to tell the others
     */
    public static void barrier(@Nullable Member member, ThreadContext context, @Nullable Throwable failure) {
        if (member != null) {
            Failures.throwIfAny(member.await(context, failure));
            return;
        }
        Task own = context.activity() instanceof TaskStack stack ? stack.presentIfRecorded() : null;
        Failures.throwIfAny(own == null ? failure : Failures.merge(failure, own.awaitDescendants()));
    }

    public Crew crew() {
        return crew;
    }

    public int number() {
        return runner.number();
    }

    /** Returns what a worksharing construct has kept here for the next. */
    public @Nullable Object keepsake() {
        return keepsake;
    }

    public <T> T keep(T reusable) {
        keepsake = reusable;
        return reusable;
    }

    /** Seats the calling thread, whose stack of tasks is given. */
    public void enter(TaskStack own) {
        if (tasks != own) {
            tasks = own;
        }
        own.enterTeam(root, this);
        inWorkshare = false;
        constructs = 0;
        singles = 0;
        waiter.regionStarts();
    }

    /**
     * Enters a worksharing construct, and returns its number in the region.
     *
     * @param trips what the next barrier is to find the same in every thread
     */
    public long enterConstruct(long trips) {
        if (crew.isCancelled()) {
            throw new Cancellation();
        }
        waiter.sign(trips);
        inWorkshare = true;
        return ++constructs;
    }

    public void leaveConstruct() {
        inWorkshare = false;
    }

    /** Returns whether this thread is the first to come to its next {@code single}. */
    public boolean claimSingle() {
        long number = singles++;
        return crew.singles.getVolatile() == number && crew.singles.compareAndSet(number, number + 1);
    }

    /** Returns the next state that the team shares, if another thread has already made it. */
    public @Nullable Workshare peek() {
        return workshare.next();
    }

    /** Moves on to the next state that the team shares, which is {@code proposed} for the first to come. */
    public Workshare enterWorkshare(Workshare proposed) {
        long ordinal = workshare.ordinal + 1;
        if (ordinal % MOST_AHEAD == 0) {
            crew.awaitStragglers(ordinal - MOST_AHEAD);
        }
        crew.noteWorkshare();
        Workshare entered = workshare.linkUnlessLinked(proposed);
        workshare = entered;
        return entered;
    }

    /** Returns to every thread the value of the one that sends. */
    public @Nullable Object broadcast(boolean sends, @Nullable Object value) {
        ThreadContext context = ThreadContext.current();
        if (sends) {
            crew.broadcast = value;
        }
        Failures.throwIfAny(await(context, null));
        Object received = crew.broadcast;
        Failures.throwIfAny(await(context, null));
        return received;
    }

    /**
     * Ends this thread's part of the region, and returns what went wrong in it or in its tasks.
     *
     * @param stays whether to wait for the others and help with their tasks; it is the same for all
     */
    public @Nullable Throwable finish(ThreadContext context, @Nullable Throwable failure, boolean stays) {
        TaskStack own = requireNonNull(tasks);
        Throwable outcome = null;
        try {
            own.end(0);
            if (failure != null) {
                crew.cancel();
            }
            if (stays && !crew.isCancelled()) {
                waiter.sign(END_OF_REGION);
                outcome = await(context, null);
            } else {
                outcome = Failures.merge(failure, root.awaitDescendants());
            }
        } catch (Cancellation cancelled) {
            // The thread that has cancelled the team reports why.
        } finally {
            if (crew.isCancelled()) {
                runner.drain();
            }
            own.leaveTeam();
        }
        waiter.regionEnds();
        return Failures.merge(outcome, crew.misuse());
    }

    void abandon() {
        workshare.abandon();
    }

    Workshare workshare() {
        return workshare;
    }

    /** A thread arrives only when all its tasks have finished, so when all have arrived the team has none left. */
    private @Nullable Throwable await(ThreadContext context, @Nullable Throwable failure) {
        return waiter.await(context, Failures.merge(failure, root.awaitDescendants()));
    }
}
