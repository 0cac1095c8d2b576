package org.jompe.lowered;

import java.lang.invoke.VarHandle;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jompe.share.Member;
import org.jompe.team.ThreadContext;
import org.jompe.team.ThreadPrivate;

/** The directives that need no site of their own. */
public final class OmpSync {
    private static final Map<String, Object> LOCKS = new ConcurrentHashMap<>();

    private OmpSync() {}

    /** Returns the lock that all classes share for a name. */
    public static Object lock(String name) {
        return LOCKS.computeIfAbsent(name, missing -> new Object());
    }

    public static void barrier() {
        ThreadContext context = ThreadContext.current();
        Member member = Member.withTeam(context);
        if (member == null && context.activeLevel() > 0 && context.teamSize() > 1) {
            throw new IllegalStateException(
                    "a barrier needs the whole team, so it cannot be reached from a parallel loop,"
                            + " a worksharing construct or a task");
        }
        Member.barrier(member, context, null);
    }

    public static void flush() {
        VarHandle.fullFence();
    }

    /** Returns whether the calling thread runs a {@code masked} block. */
    public static boolean isThread(long number) {
        return ThreadContext.current().threadNumber() == number;
    }

    /** Returns the storage of a {@code threadprivate} field: a cell for each thread. */
    public static <C> ThreadLocal<C> threadPrivate(Supplier<C> initialiser) {
        return new ThreadPrivate<>(initialiser);
    }

    /** Stands for {@code Omp.requireTranslated()} in translated code. */
    public static void translated() {}

    /** Returns what to throw after a construct whose block cannot end normally, as javac knows of the untranslated one. */
    public static IllegalStateException unreachable() {
        return new IllegalStateException("a construct has ended although its block cannot");
    }
}
