package org.jompe.translator.directive;

import java.util.List;
import java.util.Locale;

/** The directives, and the clauses that each takes. */
public enum DirectiveKind {
    REGION("objective param name frequency"),
    PARALLEL_FOR("objective param name frequency if num_threads default shared private firstprivate lastprivate"
            + " reduction schedule");

    private final String clauseNames;

    DirectiveKind(String clauseNames) {
        this.clauseNames = clauseNames;
    }

    List<String> clauseNames() {
        return List.of(clauseNames.split(" ", -1));
    }

    /** Returns whether the directive applies to a loop. */
    public boolean isLoop() {
        return this == PARALLEL_FOR;
    }

    /** Returns whether the construct's body becomes a lambda, which other threads run. */
    public boolean isOutlined() {
        return this == PARALLEL_FOR;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
