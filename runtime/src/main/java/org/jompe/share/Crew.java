package org.jompe.share;

import java.util.concurrent.locks.LockSupport;
import org.jompe.task.Arena;
import org.jompe.team.Failures;
import org.jompe.team.Padded;
import org.jompe.team.PaddedLong;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one {@code parallel} team have in common. It serves again unless something has gone wrong in it.
 * Its own fields are seldom written, so every thread reads them from its cache.
 */
public final class Crew extends Padded {
    private static final long FIRST_PAUSE_NANOS = 20_000;

    /** A straggler may be waiting for this thread in the user's own code, so the pauses end after about a second. */
    private static final long LAST_PAUSE_NANOS = 250_000_000;

    final Arena arena;
    final Barrier barrier;

    /** How many {@code single} constructs have been given to a thread in this region. */
    final PaddedLong singles = new PaddedLong();

    /** What one thread hands to the others, between two barriers. */
    @Nullable
    Object broadcast;

    private final Member[] members;
    private final Object mergeLock = new Object();

    /** What has been brought to the last barriers with an even and an odd number. Guarded by this. */
    private final @Nullable Throwable[] brought = new Throwable[2];

    private final int[] roundsBroughtTo = new int[2];

    private volatile boolean hasHadFailures;
    private volatile boolean hasHadWorkshares;
    private volatile boolean dependsOnSize;
    private volatile long stoppedConstruct;
    private volatile @Nullable Throwable misuse;

    /** Creates the state of a team. */
    public Crew(int size) {
        arena = new Arena(size);
        barrier = new Barrier(size);
        members = new Member[size];
        Workshare first = new Workshare();
        for (int number = 0; number < size; number++) {
            members[number] = new Member(this, arena.runner(number), first);
        }
    }

    public int size() {
        return members.length;
    }

    public Member member(int number) {
        return members[number];
    }

    /** Returns the lock under which reductions are merged. */
    public Object mergeLock() {
        return mergeLock;
    }

    /** Makes every thread unwind from its present or its next wait. Any thread may call it. */
    public void cancel() {
        arena.cancel();
        for (Member member : members) {
            member.abandon();
        }
    }

    public boolean isCancelled() {
        return arena.isCancelled();
    }

    /** Stops a worksharing construct that has no state of its own. Any thread may call it. */
    public void stop(long construct) {
        stoppedConstruct = construct;
    }

    public boolean isStopped(long construct) {
        return stoppedConstruct == construct || isCancelled();
    }

    /** Cancels the team because its threads have met different barriers or constructs. */
    synchronized void failOutOfStep() {
        if (misuse == null && !isCancelled()) {
            misuse = new IllegalStateException("the threads of a team are out of step: all must meet the same barriers"
                    + " and worksharing constructs, in the same order and with the same number of iterations."
                    + " Is the counter of a loop around them shared, and not private?");
            cancel();
        }
    }

    /** Returns why the team was cancelled, if it was out of step. */
    public @Nullable Throwable misuse() {
        return misuse;
    }

    /** Leaves a failure for all who pass a barrier, before the thread arrives there. */
    synchronized void bring(int round, Throwable failure) {
        brought[round & 1] = Failures.merge(findBrought(round), failure);
        roundsBroughtTo[round & 1] = round;
        hasHadFailures = true;
    }

    /** Returns what has been brought to a barrier that is open. */
    @Nullable
    Throwable broughtTo(int round) {
        return hasHadFailures ? findBrought(round) : null;
    }

    private synchronized @Nullable Throwable findBrought(int round) {
        return roundsBroughtTo[round & 1] == round ? brought[round & 1] : null;
    }

    void noteWorkshare() {
        if (!hasHadWorkshares) {
            hasHadWorkshares = true;
        }
    }

    /** Pauses until every thread has reached a worksharing construct. This is rare, so nobody pays to announce that. */
    void awaitStragglers(long ordinal) {
        long pause = FIRST_PAUSE_NANOS;
        for (Member member : members) {
            while (member.workshare().ordinal < ordinal && !isCancelled() && pause <= LAST_PAUSE_NANOS) {
                LockSupport.parkNanos(this, pause);
                pause += pause / 4;
            }
        }
    }

    /** Says that the team has made a floating-point reduction whose result depends on its size. */
    public void noteDependenceOnSize() {
        if (!dependsOnSize) {
            dependsOnSize = true;
        }
    }

    /** Returns and forgets whether it has. */
    public boolean takeDependenceOnSize() {
        boolean depends = dependsOnSize;
        if (depends) {
            dependsOnSize = false;
        }
        return depends;
    }

    /** Returns and forgets whether a task has been deferred, once the threads are joined. */
    public boolean takeHasHadTasks() {
        return arena.takeHasHadTasks();
    }

    /** Ends a region once its threads are joined, and returns whether this can serve the next. */
    public boolean finish() {
        if (broadcast != null || stoppedConstruct != 0) {
            broadcast = null;
            stoppedConstruct = 0;
        }
        if (singles.getVolatile() != 0) {
            singles.setRelease(0);
        }
        return !hasHadFailures
                && arena.overflow() == null
                && !isCancelled()
                && (!hasHadWorkshares || areAtOneWorkshare());
    }

    private boolean areAtOneWorkshare() {
        hasHadWorkshares = false;
        for (Member member : members) {
            if (member.workshare() != members[0].workshare()) {
                return false;
            }
        }
        return true;
    }
}
