package org.jompe.translator.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A rough scan of Java text, for what has to be known before parsing. */
final class Lexemes {
    private static final Pattern LEXEME = Pattern.compile(
            "//[^\r\n]*+|/\\*.*?\\*/|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\\r\n]++|\\\\.)*+\""
                    + "|'(?:[^'\\\\\r\n]++|\\\\.)*+'|\\p{javaJavaIdentifierPart}++|[{}()\\[\\];]|->|::\\s*+new",
            Pattern.DOTALL);

    private Lexemes() {}

    /** Returns a matcher that finds each comment, literal, word, bracket, semicolon, arrow and {@code ::new}. */
    static Matcher in(String text) {
        return LEXEME.matcher(text);
    }

    static int depthChange(char character) {
        return switch (character) {
            case '(', '[', '{' -> 1;
            case ')', ']', '}' -> -1;
            default -> 0;
        };
    }
}
