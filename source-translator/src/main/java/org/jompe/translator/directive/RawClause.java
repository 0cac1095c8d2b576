package org.jompe.translator.directive;

import java.util.ArrayList;
import java.util.List;
import org.jompe.translator.source.Snippet;
import org.jspecify.annotations.Nullable;

/**
 * A word and what stands between the parentheses after it, not yet understood.
 *
 * @param argument null if there are no parentheses
 * @param closed false if the text ends before the closing parenthesis
 */
record RawClause(Snippet name, @Nullable Snippet argument, boolean closed) {
    /** Cuts a text into clauses, between which commas are optional. A stray character becomes a name. */
    static List<RawClause> split(Snippet text) {
        List<RawClause> clauses = new ArrayList<>();
        int index = text.skipSpace(0);
        while (index < text.length()) {
            int end = Math.max(text.endOfWord(index), index + 1);
            Snippet name = text.part(index, end);
            index = text.skipSpace(end);
            if (text.text().startsWith("(", index)) {
                int close = text.closing(index);
                clauses.add(new RawClause(name, text.part(index + 1, close < 0 ? text.length() : close), close >= 0));
                index = close < 0 ? text.length() : text.skipSpace(close + 1);
            } else {
                clauses.add(new RawClause(name, null, true));
            }
            if (text.text().startsWith(",", index)) {
                index = text.skipSpace(index + 1);
            }
        }
        return clauses;
    }

    /** Returns whether it has a clause's name, and parentheses if that clause needs them. */
    boolean isWellFormed() {
        return closed
                && ClauseKind.named(name.text())
                        .filter(kind -> (kind.form == ClauseKind.Form.FLAG) == (argument == null))
                        .isPresent();
    }

    /** Returns whether more text is needed to finish it. */
    boolean isCutShort() {
        return !closed || (argument == null && ClauseKind.named(name.text()).isPresent() && !isWellFormed());
    }
}
