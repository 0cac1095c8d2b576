package org.jompe.lowered;

import org.jompe.env.Schedule;
import org.jompe.team.ThreadContext;

/** The value of a {@code schedule} clause. A chunk size of 0 means that none was given. */
public final class OmpSchedule {
    private static final OmpSchedule AUTO = new OmpSchedule(Schedule.BALANCED);

    final Schedule value;

    private OmpSchedule(Schedule value) {
        this.value = value;
    }

    public static OmpSchedule auto() {
        return AUTO;
    }

    /** Returns {@code schedule(static)}. */
    public static OmpSchedule fixed(long chunk) {
        return of(Schedule.Kind.STATIC, chunk);
    }

    public static OmpSchedule dynamic(long chunk) {
        return of(Schedule.Kind.DYNAMIC, chunk);
    }

    public static OmpSchedule guided(long chunk) {
        return of(Schedule.Kind.GUIDED, chunk);
    }

    public static OmpSchedule runtime() {
        return new OmpSchedule(ThreadContext.current().controls().schedule());
    }

    /** Adds the {@code monotonic} modifier. */
    public OmpSchedule monotonic() {
        return new OmpSchedule(value.monotonic());
    }

    /** Translated code counts through a chunk in an {@code int}. */
    private static OmpSchedule of(Schedule.Kind kind, long chunk) {
        return new OmpSchedule(new Schedule(kind, Math.min(chunk, Integer.MAX_VALUE)));
    }
}
