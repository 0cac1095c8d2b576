package org.jompe.translator.source;

import java.util.function.IntFunction;
import java.util.regex.Matcher;

/**
 * Limits what JavaParser would take too long over. At each cast it looks ahead through the whole operand, and it reads
 * {@code a < b, c < d, ...} as ever deeper type arguments before it gives up, so both count as nesting.
 */
final class Nesting {
    private static final int LIMIT = 256;

    /** For each depth of brackets, how many groups in parentheses have followed each other directly. */
    private final int[] casts = new int[LIMIT + 1];

    private int depth;
    private int comparisons;
    private char previous;

    private Nesting() {}

    static void requireWithinLimit(String text, IntFunction<Place> places) {
        Nesting nesting = new Nesting();
        int end = 0;
        for (Matcher lexeme = Lexemes.in(text); lexeme.find(); end = lexeme.end()) {
            String excess = nesting.advance(text.substring(end, lexeme.start()).strip(), text.charAt(lexeme.start()));
            if (!excess.isEmpty()) {
                throw new Problem(
                        places.apply(lexeme.start()),
                        excess.formatted(LIMIT) + " here, which is the translator's limit",
                        "move a part into a method or a variable of its own");
            }
        }
    }

    /** Takes a lexeme's first character and the operators before it, and returns what is past the limit, or nothing. */
    private String advance(String operators, char first) {
        if (first == '(') {
            casts[depth] = previous == ')' && operators.isEmpty() ? casts[depth] + 1 : 1;
        }
        boolean mayBeType = Character.isJavaIdentifierStart(first);
        if (mayBeType && operators.equals("<")) {
            comparisons++;
        } else if (!mayBeType || !(operators.equals(",") || operators.equals("."))) {
            comparisons = 0;
        }
        previous = first;
        if (casts[depth] > LIMIT) {
            return "more than %d casts follow each other";
        }
        if (comparisons > LIMIT) {
            return "more than %d items like `a < b` follow each other";
        }
        depth = Math.max(0, depth + Lexemes.depthChange(first));
        return depth > LIMIT ? "brackets nest more than %d deep" : "";
    }
}
