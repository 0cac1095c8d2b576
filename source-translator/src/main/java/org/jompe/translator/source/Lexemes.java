package org.jompe.translator.source;

import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A rough scan of Java text, for what has to be known before parsing. */
final class Lexemes {
    /** How deep brackets of all kinds may nest. */
    static final int NESTING_LIMIT = 256;

    private static final Pattern LEXEME = Pattern.compile(
            "//[^\r\n]*+|/\\*.*?\\*/|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\\r\n]++|\\\\.)*+\""
                    + "|'(?:[^'\\\\\r\n]++|\\\\.)*+'|\\p{javaJavaIdentifierPart}++|[{}()\\[\\];]|->|::\\s*+new",
            Pattern.DOTALL);

    private Lexemes() {}

    /** Returns a matcher that finds each comment, literal, word, bracket, semicolon, arrow and {@code ::new}. */
    static Matcher in(String text) {
        return LEXEME.matcher(text);
    }

    static void requireNestingWithinLimit(String text, IntFunction<Place> places) {
        int depth = 0;
        for (Matcher lexeme = in(text); lexeme.find(); ) {
            depth += depthChange(text.charAt(lexeme.start()));
            if (depth > NESTING_LIMIT) {
                throw new Problem(
                        places.apply(lexeme.start()),
                        "brackets nest more than " + NESTING_LIMIT + " deep here, which is the translator's limit",
                        "move the inner part into a method or a variable of its own");
            }
        }
    }

    static int depthChange(char character) {
        return switch (character) {
            case '(', '[', '{' -> 1;
            case ')', ']', '}' -> -1;
            default -> 0;
        };
    }
}
