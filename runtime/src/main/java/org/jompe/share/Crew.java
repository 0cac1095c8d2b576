package org.jompe.share;

import java.util.concurrent.locks.LockSupport;
import org.jompe.task.Arena;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/** What the threads of one {@code parallel} team have in common. It serves again unless it has been cancelled. */
public final class Crew {
    private static final long FIRST_PAUSE_NANOS = 20_000;

    /** A straggler may be waiting for this thread in the user's own code, so the pauses end after about a second. */
    private static final long LAST_PAUSE_NANOS = 250_000_000;

    final Arena arena;
    final Barrier barrier;

    /** What one thread hands to the others, between two barriers. */
    @Nullable
    Object broadcast;

    private final Member[] members;
    private volatile boolean dependsOnSize;

    /** Creates the state of a team. */
    public Crew(int size) {
        arena = new Arena(size);
        barrier = new Barrier(arena);
        members = new Member[size];
        Workshare first = new Workshare();
        for (int number = 0; number < size; number++) {
            members[number] = new Member(this, arena.runner(number), first);
        }
    }

    public int size() {
        return members.length;
    }

    /** Seats the calling thread. */
    public Member enter(int number, ThreadContext context) {
        members[number].enter(context);
        return members[number];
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

    /** Ends a region once its threads are joined, and returns whether this can serve the next. */
    public boolean finish() {
        broadcast = null;
        for (Member member : members) {
            if (member.workshare() != members[0].workshare()) {
                return false;
            }
        }
        return !isCancelled();
    }
}
