package org.jompe.translator.lower;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Writes string literals that fit on one line. */
final class Literals {
    private static final Pattern DELIMITERS = Pattern.compile("^\"\"\"[ \t\f]*\\R|\"\"\"$");
    private static final Pattern ESCAPE_OR_SPECIAL = Pattern.compile("\\\\.|[\"\n]", Pattern.DOTALL);

    private Literals() {}

    /** Returns a literal for any text. */
    static String of(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }

    /** Returns an ordinary literal with the value of a text block's token. Its escapes are left for javac to read. */
    static String ofTextBlock(String token) {
        String content = DELIMITERS.matcher(token).replaceAll("").stripIndent();
        return '"'
                + ESCAPE_OR_SPECIAL
                        .matcher(content)
                        .replaceAll(found -> Matcher.quoteReplacement(escape(found.group())))
                + '"';
    }

    private static String escape(String found) {
        return switch (found) {
            case "\\\n" -> "";
            case "\n" -> "\\n";
            case "\"" -> "\\\"";
            default -> found;
        };
    }
}
