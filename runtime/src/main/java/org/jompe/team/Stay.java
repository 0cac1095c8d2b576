package org.jompe.team;

import org.jompe.env.Controls;
import org.jspecify.annotations.Nullable;

/**
 * A thread's stay in one seat, or outside all teams. Only that thread touches it.
 *
 * <p>Each depth of nesting keeps its object from one construct to the next, and a reference is stored only if it differs.
 * The collector's barrier on a store costs as much as a short loop.
 */
final class Stay extends IdleTeams {
    /** Runaway recursion must not leave its thousands of teams behind. */
    private static final int DEEPEST_KEPT = 32;

    private final int depth;

    @Nullable
    Seat seat;

    Controls controls;
    Turnstile.@Nullable Ticket ticket;

    @Nullable
    Activity activity;

    /** A bit for the rank of each child seat that this thread has offered to a worker. */
    int offers;

    private @Nullable Stay inner;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    Stay(int depth, Controls controls) {
        this.depth = depth;
        this.controls = controls;
    }

    /** Returns the stay within this one, set up for a seat. */
    @SuppressWarnings("ReferenceEquality")
    Stay enter(Seat next, Controls inherited) {
        Stay stay = inner;
        if (stay == null) {
            stay = new Stay(depth + 1, inherited);
            inner = depth < DEEPEST_KEPT ? stay : null;
        }
        if (stay.seat != next || stay.controls != inherited || stay.ticket != null) {
            stay.seat = next;
            stay.controls = inherited;
            stay.ticket = null;
        }
        stay.offers = 0;
        return stay;
    }

    /** Drops what the stays within this one know of their last teams, and those deeper than {@code keptDepth} altogether. */
    void forgetTeams(int keptDepth) {
        if (inner != null) {
            inner.forgetTeam();
            inner.forgetTeams(keptDepth);
        }
        if (depth >= keptDepth) {
            inner = null;
        }
    }

    /** Drops tasks that an overflow of the stack may have left in any state. */
    void dropActivity() {
        Activity dropped = activity;
        activity = null;
        if (dropped != null) {
            dropped.forgetTeam();
        }
    }

    /** A team remembers its last threads. If those remembered their last teams too, none would ever be collected. */
    private void forgetTeam() {
        seat = null;
        if (activity != null) {
            activity.forgetTeam();
        }
    }
}
