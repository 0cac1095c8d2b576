package org.jompe.document;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;

/** Writes HTML and SVG. Every text and every attribute's value is escaped, so that no user's text can become markup. */
public final class Markup {
    private final StringBuilder html = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** Starts an empty document. */
    public Markup() {}

    /** Starts an element, given its attributes' names and values in turn. */
    public Markup open(String tag, Object... attributes) {
        html.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            html.append(' ').append(attributes[i]).append("=\"");
            text(value instanceof Double number ? tenths(number) : value.toString());
            html.append('"');
        }
        html.append('>');
        open.push(tag);
        return this;
    }

    /** Ends the innermost open element. */
    public Markup close() {
        html.append("</").append(open.pop()).append('>');
        return this;
    }

    /** A chart has thousands of coordinates, and a format takes most of its time. */
    private static String tenths(double number) {
        return BigDecimal.valueOf(Math.round(10 * number), 1).toPlainString();
    }

    /** Writes an element that holds only text. */
    public Markup leaf(String tag, String text, Object... attributes) {
        return open(tag, attributes).text(text).close();
    }

    /** Writes text, with a blank for each control character. */
    public Markup text(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            switch (character) {
                case '<' -> html.append("&lt;");
                case '>' -> html.append("&gt;");
                case '&' -> html.append("&amp;");
                case '"' -> html.append("&quot;");
                default -> html.append(Character.isISOControl(character) ? ' ' : character);
            }
        }
        return this;
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
