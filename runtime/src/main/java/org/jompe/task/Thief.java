package org.jompe.task;

import org.jompe.team.Padded;
import org.jspecify.annotations.Nullable;

/** Where a runner's next task comes from, and what it has learned from its steals. Only its thread touches it. */
final class Thief extends Padded {
    /** Moving a task costs both threads about a microsecond, so one who keeps getting shorter ones slows its victim down. */
    private static final long WORTH_STEALING_NANOS = 2_000;

    /** The first tasks of a loop come one by one, however short they are. */
    private static final int FREE_DISAPPOINTMENTS = 16;

    private static final int MOST_DISAPPOINTMENTS = FREE_DISAPPOINTMENTS + 25;

    /** Whether the task that it has last looked for, if it got one, was another's. */
    boolean steals;

    /** A successor of the task that has just ended. No thief sees it, as its data is in this core's cache. */
    @Nullable
    Task next;

    /** So many tasks of a new piece of work are deferred in any case, so that it spreads over a team as a tree does. */
    private final int headStart;

    private int leftOfHeadStart;
    private int disappointments;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    Thief(int teamSize) {
        headStart = teamSize == 1 ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(teamSize) + 1;
    }

    void startAfresh() {
        disappointments = 0;
        giveHeadStart();
    }

    void giveHeadStart() {
        leftOfHeadStart = disappointments > FREE_DISAPPOINTMENTS ? 0 : headStart;
    }

    boolean takeHeadStart() {
        boolean left = leftOfHeadStart > 0;
        leftOfHeadStart -= left ? 1 : 0;
        return left;
    }

    /** Takes account of a stolen task's running time, and returns how long to leave the others alone. */
    long pauseAfter(long taskNanos) {
        if (taskNanos >= WORTH_STEALING_NANOS) {
            disappointments = (int) Math.max(0, disappointments - taskNanos / (4 * WORTH_STEALING_NANOS));
            return 0;
        }
        disappointments = Math.min(MOST_DISAPPOINTMENTS, disappointments + 1);
        return Math.max(0, disappointments - FREE_DISAPPOINTMENTS) * WORTH_STEALING_NANOS;
    }
}
