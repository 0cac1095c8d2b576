package org.jompe.translator.source;

import com.github.javaparser.JavaToken;
import com.github.javaparser.Range;
import com.github.javaparser.TokenRange;
import com.github.javaparser.ast.Node;
import org.jspecify.annotations.Nullable;

/** Steps through JavaParser's tokens. Tokens and nodes are equal by content, so they are always compared by identity. */
public final class Tokens {
    private Tokens() {}

    public static JavaToken first(Node node) {
        return of(node).getBegin();
    }

    public static JavaToken last(Node node) {
        return of(node).getEnd();
    }

    public static TokenRange of(Node node) {
        return node.getTokenRange().orElseThrow();
    }

    public static @Nullable JavaToken next(JavaToken token) {
        return token.getNextToken().orElse(null);
    }

    /** Returns the next token; at the end, the file's last token. */
    public static JavaToken nextOrSelf(JavaToken token) {
        return token.getNextToken().orElse(token);
    }

    /** Returns the previous token that is neither white space nor a comment. */
    public static JavaToken previousCode(JavaToken token) {
        JavaToken previous = token.getPreviousToken().orElseThrow();
        while (previous.getCategory().isWhitespaceOrComment()) {
            previous = previous.getPreviousToken().orElseThrow();
        }
        return previous;
    }

    /** Returns the next token that is neither white space nor a comment; at the end, the file's last token. */
    public static JavaToken nextCode(JavaToken token) {
        JavaToken current = token;
        for (JavaToken next = next(token); next != null; next = next(next)) {
            current = next;
            if (!next.getCategory().isWhitespaceOrComment()) {
                break;
            }
        }
        return current;
    }

    public static boolean is(JavaToken token, JavaToken.Kind kind) {
        return token.getKind() == kind.getKind();
    }

    /** Returns whether two tokens, or two nodes, are the very same. */
    public static boolean same(@Nullable Object left, @Nullable Object right) {
        return left == right;
    }

    /** Sets where each token starts from the text before it. */
    static void renumber(JavaToken first) {
        int line = 1;
        int column = 1;
        char previous = 0;
        for (JavaToken token = first; token != null; token = next(token)) {
            if (!Place.of(token).equals(new Place(line, column))) {
                token.setRange(Range.range(line, column, line, column));
            }
            String text = token.getText();
            for (int index = 0; index < text.length(); previous = text.charAt(index++)) {
                char character = text.charAt(index);
                line += character == '\r' || (character == '\n' && previous != '\r') ? 1 : 0;
                column = character == '\r' || character == '\n' ? 1 : column + 1;
            }
        }
    }
}
