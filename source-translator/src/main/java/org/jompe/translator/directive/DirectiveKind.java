package org.jompe.translator.directive;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The directives: what each governs, and the clauses that it takes. */
public enum DirectiveKind {
    REGION(Governs.STATEMENT, Takes.ENERGY),
    PARALLEL(Governs.STATEMENT, Takes.TEAM + Takes.ENERGY),
    PARALLEL_FOR(Governs.LOOP, Takes.TEAM + Takes.LOOP + "lastprivate " + Takes.ENERGY + Takes.SIMD),
    PARALLEL_SECTIONS(Governs.SECTIONS, Takes.TEAM + "lastprivate " + Takes.ENERGY),
    FOR(Governs.LOOP, Takes.WORKSHARING + Takes.LOOP + Takes.ENERGY + Takes.SIMD),
    SECTIONS(Governs.SECTIONS, Takes.WORKSHARING),
    SECTION(Governs.NOTHING, ""),
    SINGLE(Governs.STATEMENT, "private firstprivate copyprivate nowait"),
    TASK(Governs.STATEMENT, Takes.TASKS + "depend affinity " + Takes.ENERGY),
    TASKLOOP(
            Governs.LOOP,
            Takes.TASKS + "lastprivate reduction collapse grainsize num_tasks nogroup " + Takes.ENERGY + Takes.SIMD),
    TASKWAIT(Governs.NOTHING, "depend"),
    TASKGROUP(Governs.STATEMENT, ""),
    TASKYIELD(Governs.NOTHING, ""),
    BARRIER(Governs.NOTHING, ""),
    CRITICAL(Governs.STATEMENT, "hint"),
    ATOMIC(Governs.STATEMENT, "read write update capture compare weak fail hint " + Takes.MEMORY_ORDER),
    ORDERED(Governs.STATEMENT, "threads"),
    MASKED(Governs.STATEMENT, "filter"),
    FLUSH(Governs.NOTHING, Takes.MEMORY_ORDER),
    CANCEL(Governs.NOTHING, "if"),
    CANCELLATION_POINT(Governs.NOTHING, ""),
    SIMD(Governs.STATEMENT, "if private lastprivate reduction collapse order linear " + Takes.SIMD),
    THREADPRIVATE(Governs.CLASS, ""),
    DECLARE_REDUCTION(Governs.CLASS, "initializer"),
    DECLARE_SIMD(Governs.CLASS, ""),
    /** The body of a method that creates tasks. The translator adds it; it cannot be written. */
    INVOCATION(Governs.STATEMENT, "");

    /** What a directive applies to. */
    public enum Governs {
        STATEMENT,
        LOOP,
        SECTIONS,
        /** It stands alone in a block. */
        NOTHING,
        /** It stands in a class body. */
        CLASS
    }

    private static final class Takes {
        static final String ENERGY = "objective param name frequency cores ";
        static final String TEAM = "if num_threads default shared private firstprivate copyin reduction proc_bind ";
        static final String WORKSHARING = "private firstprivate lastprivate reduction nowait ";
        static final String LOOP = "schedule collapse ordered order ";
        static final String TASKS = "if final priority untied mergeable default shared private firstprivate ";
        static final String SIMD = "safelen simdlen aligned nontemporal ";
        static final String MEMORY_ORDER = "seq_cst acq_rel acquire release relaxed ";
    }

    private final Governs governs;
    private final String clauseNames;

    DirectiveKind(Governs governs, String clauseNames) {
        this.governs = governs;
        this.clauseNames = clauseNames;
    }

    public Governs governs() {
        return governs;
    }

    /** Returns whether the directive applies to a loop. */
    public boolean isLoop() {
        return governs == Governs.LOOP;
    }

    /** Returns whether the construct forms a team. */
    public boolean isParallel() {
        return this == PARALLEL || this == PARALLEL_FOR || this == PARALLEL_SECTIONS;
    }

    /** Returns whether the construct creates tasks. */
    public boolean isTasking() {
        return this == TASK || this == TASKLOOP;
    }

    /** Returns whether the construct divides work among the threads of the present team. */
    public boolean isWorksharing() {
        return this == FOR || this == SECTIONS || this == SINGLE;
    }

    /** Returns whether the construct's body becomes a lambda, which other threads run. */
    public boolean isOutlined() {
        return isParallel() || isTasking();
    }

    /** Returns whether {@code return}, {@code break} and {@code continue} may leave the construct. */
    public boolean letsJumpsOut() {
        return this == REGION || this == CRITICAL || this == SIMD || this == INVOCATION;
    }

    List<String> clauseNames() {
        return Arrays.stream(clauseNames.split(" ", -1))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    List<String> words() {
        return List.of(toString().split(" ", -1));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
