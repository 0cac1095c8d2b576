package org.jompe.translator.source;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.regex.Matcher;

/**
 * Gets local enums past JavaParser, which cannot read them. Each nested enum is wrapped in a class for the parser, and
 * the wrapper's tokens are then emptied, so that directives inside the enum are still found.
 */
final class LocalEnums {
    private final StringBuilder wrapped = new StringBuilder();
    private final BitSet added = new BitSet();

    LocalEnums(String text) {
        Deque<Integer> openEnums = new ArrayDeque<>();
        int depth = 0;
        int copied = 0;
        for (Matcher lexeme = Lexemes.in(text); lexeme.find(); ) {
            String word = lexeme.group();
            depth += word.equals("{") ? 1 : word.equals("}") ? -1 : 0;
            if (word.equals("enum") && depth > 0) {
                openEnums.push(depth);
                wrapped.append(text, copied, lexeme.start());
                copied = lexeme.start();
                add("class ${");
            } else if (word.equals("}") && !openEnums.isEmpty() && openEnums.peek() == depth) {
                openEnums.pop();
                wrapped.append(text, copied, lexeme.end());
                copied = lexeme.end();
                add("}");
            }
        }
        wrapped.append(text, copied, text.length());
    }

    /** Returns the file's tree, in which the added tokens are empty. */
    CompilationUnit parse() {
        CompilationUnit unit = Pieces.parse(wrapped.toString());
        int offset = 0;
        for (JavaToken token = Tokens.first(unit).findFirstToken(); token != null; token = Tokens.next(token)) {
            int length = token.getText().length();
            if (added.get(offset)) {
                token.setText("");
            }
            offset += length;
        }
        return unit;
    }

    private void add(String text) {
        added.set(wrapped.length(), wrapped.length() + text.length());
        wrapped.append(text);
    }
}
