package org.jompe.translator.directive;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The clauses, and the form of what each holds. */
public enum ClauseKind {
    OBJECTIVE(Form.OWN),
    PARAM(Form.OWN),
    NAME(Form.OWN),
    FREQUENCY(Form.EXPRESSION),
    CORES(Form.OWN),
    IF(Form.EXPRESSION),
    NUM_THREADS(Form.EXPRESSION),
    DEFAULT(Form.OWN),
    SHARED(Form.VARIABLES),
    PRIVATE(Form.VARIABLES),
    FIRSTPRIVATE(Form.VARIABLES),
    LASTPRIVATE(Form.VARIABLES),
    COPYIN(Form.VARIABLES),
    COPYPRIVATE(Form.VARIABLES),
    REDUCTION(Form.OWN),
    PROC_BIND(Form.OWN),
    SCHEDULE(Form.OWN),
    COLLAPSE(Form.OWN),
    ORDERED(Form.FLAG),
    ORDER(Form.OWN),
    NOWAIT(Form.FLAG),
    DEPEND(Form.OWN),
    FINAL(Form.EXPRESSION),
    PRIORITY(Form.EXPRESSION),
    UNTIED(Form.FLAG),
    MERGEABLE(Form.FLAG),
    AFFINITY(Form.OWN),
    GRAINSIZE(Form.EXPRESSION),
    NUM_TASKS(Form.EXPRESSION),
    NOGROUP(Form.FLAG),
    FILTER(Form.EXPRESSION),
    THREADS(Form.FLAG),
    HINT(Form.OWN),
    READ(Form.FLAG),
    WRITE(Form.FLAG),
    UPDATE(Form.FLAG),
    CAPTURE(Form.FLAG),
    COMPARE(Form.FLAG),
    WEAK(Form.FLAG),
    FAIL(Form.OWN),
    SEQ_CST(Form.FLAG),
    ACQ_REL(Form.FLAG),
    ACQUIRE(Form.FLAG),
    RELEASE(Form.FLAG),
    RELAXED(Form.FLAG),
    SAFELEN(Form.EXPRESSION),
    SIMDLEN(Form.EXPRESSION),
    ALIGNED(Form.OWN),
    LINEAR(Form.OWN),
    NONTEMPORAL(Form.OWN),
    INITIALIZER(Form.OWN),
    /** What follows a directive's own name, such as that of a {@code critical}. It cannot be written as a clause. */
    ARGUMENT(Form.OWN);

    /** What stands between a clause's parentheses. */
    enum Form {
        /** It has no parentheses. */
        FLAG,
        EXPRESSION,
        VARIABLES,
        /** A grammar of its own. */
        OWN
    }

    final Form form;

    ClauseKind(Form form) {
        this.form = form;
    }

    static Optional<ClauseKind> named(String word) {
        return Arrays.stream(values())
                .filter(kind -> kind != ARGUMENT && kind.toString().equals(word))
                .findFirst();
    }

    /** Returns whether the clause belongs to a {@code region}, whichever directive it is written on. */
    public boolean isEnergy() {
        return this == OBJECTIVE || this == PARAM || this == NAME || this == FREQUENCY || this == CORES;
    }

    /** Returns whether the construct has a variable of its own for each that the clause names. */
    public boolean privatises() {
        return this == PRIVATE || this == FIRSTPRIVATE || this == LASTPRIVATE || this == REDUCTION || this == PARAM;
    }

    boolean isRepeatable() {
        return form == Form.VARIABLES
                || this == PARAM
                || this == REDUCTION
                || this == DEPEND
                || this == ALIGNED
                || this == LINEAR;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
