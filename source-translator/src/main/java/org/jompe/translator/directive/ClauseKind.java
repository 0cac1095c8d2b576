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
    IF(Form.EXPRESSION),
    NUM_THREADS(Form.EXPRESSION),
    DEFAULT(Form.OWN),
    SHARED(Form.VARIABLES),
    PRIVATE(Form.VARIABLES),
    FIRSTPRIVATE(Form.VARIABLES),
    LASTPRIVATE(Form.VARIABLES),
    COPYIN(Form.VARIABLES),
    REDUCTION(Form.OWN),
    PROC_BIND(Form.OWN),
    SCHEDULE(Form.OWN),
    COLLAPSE(Form.OWN),
    ORDERED(Form.FLAG),
    NOWAIT(Form.FLAG);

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
                .filter(kind -> kind.toString().equals(word))
                .findFirst();
    }

    /** Returns whether the clause belongs to a {@code region}, whichever directive it is written on. */
    public boolean isEnergy() {
        return this == OBJECTIVE || this == PARAM || this == NAME || this == FREQUENCY;
    }

    boolean isRepeatable() {
        return form == Form.VARIABLES || this == PARAM || this == REDUCTION;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
