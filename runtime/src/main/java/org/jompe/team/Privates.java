package org.jompe.team;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jompe.env.OmpEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * The {@code threadprivate} values of one thread as OpenMP counts them: an application's thread, or a thread number in
 * the teams that it forms. They follow the number, since workers change seats, serve other callers and retire.
 */
final class Privates {
    /** Those of the thread that formed the team, or null for an application's own thread. */
    final @Nullable Privates outer;

    /** By variable. Only the thread that has the number touches it. */
    final Map<ThreadPrivate<?>, Object> values = new WeakHashMap<>();

    private final Map<Long, Privates> mates = new ConcurrentHashMap<>();

    Privates(@Nullable Privates outer) {
        this.outer = outer;
    }

    /** Returns those of a thread number in this thread's teams at a level of nesting. Any thread may call it. */
    Privates mate(int level, int number) {
        return mates.computeIfAbsent((long) level * OmpEnvironment.LARGEST_TEAM + number, key -> new Privates(this));
    }
}
