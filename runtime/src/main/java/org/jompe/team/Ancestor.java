package org.jompe.team;

import org.jspecify.annotations.Nullable;

/** The thread from which another descends, in the team at some level of nesting. */
public record Ancestor(int number, int teamSize) {
    /** What OpenMP reports for a level that does not exist. */
    private static final Ancestor NONE = new Ancestor(-1, -1);

    /** Returns the calling thread's ancestor at a level. */
    public static Ancestor at(int level) {
        ThreadContext context = ThreadContext.current();
        if (level < 0 || level > context.level()) {
            return NONE;
        }
        @Nullable Seat seat = context.seat();
        while (seat != null && (seat.team.level() > level || seat.team.isUnnested())) {
            seat = seat.team.outerSeat();
        }
        return seat == null ? new Ancestor(0, 1) : new Ancestor(seat.number, seat.team.size());
    }
}
