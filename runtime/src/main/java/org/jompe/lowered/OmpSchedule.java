package org.jompe.lowered;

import org.jompe.env.Schedule;
import org.jompe.team.ThreadContext;

/** The values of a {@code schedule} clause. A chunk size of 0 means that none was given. */
public final class OmpSchedule {
    private OmpSchedule() {}

    public static Schedule auto() {
        return Schedule.BALANCED;
    }

    /** Returns {@code schedule(static)}. */
    public static Schedule fixed(long chunk) {
        return of(Schedule.Kind.STATIC, chunk);
    }

    public static Schedule dynamic(long chunk) {
        return of(Schedule.Kind.DYNAMIC, chunk);
    }

    public static Schedule guided(long chunk) {
        return of(Schedule.Kind.GUIDED, chunk);
    }

    public static Schedule runtime() {
        return ThreadContext.current().controls().schedule();
    }

    /** Translated code counts through a chunk in an {@code int}. */
    private static Schedule of(Schedule.Kind kind, long chunk) {
        return new Schedule(kind, Math.min(chunk, Integer.MAX_VALUE));
    }
}
