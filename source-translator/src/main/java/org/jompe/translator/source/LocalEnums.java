package org.jompe.translator.source;

import com.github.javaparser.JavaToken;
import com.github.javaparser.Range;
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

    String wrapped() {
        return wrapped.toString();
    }

    /** Empties the added tokens, and moves the others back to their columns. */
    CompilationUnit unwrap(CompilationUnit unit) {
        int offset = 0;
        int line = 0;
        int shift = 0;
        for (JavaToken token = Tokens.first(unit).findFirstToken(); token != null; token = Tokens.next(token)) {
            Range range = token.getRange().orElseThrow();
            shift = range.begin.line == line ? shift : 0;
            line = range.begin.line;
            token.setRange(range.withBeginColumn(range.begin.column - shift));
            int length = token.getText().length();
            if (added.get(offset)) {
                token.setText("");
                shift += length;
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
