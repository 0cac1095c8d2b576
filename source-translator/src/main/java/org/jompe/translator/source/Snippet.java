package org.jompe.translator.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;

/** A piece of a directive's text that knows where each of its characters stands in the file. */
public final class Snippet {
    private final String text;
    private final IntFunction<Place> places;

    /** Creates a snippet whose character at each index stands at {@code places.apply(index)}. */
    public Snippet(String text, IntFunction<Place> places) {
        this.text = text;
        this.places = places;
    }

    /** Returns a snippet that lies on one line. */
    public static Snippet at(Place start, String text) {
        return new Snippet(text, start::right);
    }

    /** Returns the snippets one after the other, with a separator between them. */
    public static Snippet join(List<Snippet> pieces, String separator) {
        List<Snippet> all = List.copyOf(pieces);
        return new Snippet(
                String.join(separator, all.stream().map(Snippet::text).toList()), index -> {
                    int piece = 0;
                    int offset = index;
                    while (piece < all.size() - 1 && offset >= all.get(piece).length() + separator.length()) {
                        offset -= all.get(piece++).length() + separator.length();
                    }
                    return all.get(piece).place(offset);
                });
    }

    public String text() {
        return text;
    }

    public int length() {
        return text.length();
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    public Place place() {
        return place(0);
    }

    public Place place(int index) {
        return places.apply(index);
    }

    /** Returns a part, without the white space around it. */
    public Snippet part(int from, int to) {
        String stripped = text.substring(from, to).stripLeading();
        int start = to - stripped.length();
        return new Snippet(stripped.stripTrailing(), index -> place(start + index));
    }

    /** Returns the rest from an index, without the white space around it. */
    public Snippet from(int index) {
        return part(index, text.length());
    }

    /** Returns this with spaces in place of the block comments that it holds whole. */
    public Snippet withoutBlockComments() {
        String blanked = Lexemes.in(text)
                .replaceAll(lexeme -> lexeme.group().startsWith("/*")
                        ? " ".repeat(lexeme.group().length())
                        : Matcher.quoteReplacement(lexeme.group()));
        return new Snippet(blanked, places).from(0);
    }

    /** Returns the index after the Java identifier at {@code index}, or {@code index} if there is none. */
    public int endOfWord(int index) {
        int end = index;
        while (end < text.length() && Character.isJavaIdentifierPart(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    /** Returns the first index from {@code index} that is not white space. */
    public int skipSpace(int index) {
        int end = index;
        while (end < text.length() && Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Returns the index of the bracket that closes the one at {@code open}, or -1. */
    public int closing(int open) {
        int depth = 0;
        for (int index = open; index < text.length(); index = afterAtom(index)) {
            depth += Lexemes.depthChange(text.charAt(index));
            if (depth == 0) {
                return index;
            }
        }
        return -1;
    }

    /** Returns where {@code wanted} first stands outside string and character literals, or -1. */
    public int indexInCode(String wanted) {
        for (int index = 0; index < text.length(); index = afterAtom(index)) {
            if (text.startsWith(wanted, index)) {
                return index;
            }
        }
        return -1;
    }

    /** Splits at a separator, except inside brackets and literals, and except at the colon of a conditional. */
    public List<Snippet> split(char separator) {
        List<Snippet> parts = new ArrayList<>();
        int depth = 0;
        int conditionals = 0;
        int start = 0;
        for (int index = 0; index < text.length(); index = afterAtom(index)) {
            char character = text.charAt(index);
            depth += Lexemes.depthChange(character);
            if (depth == 0 && character == '?') {
                conditionals++;
            } else if (depth == 0 && character == ':' && conditionals > 0) {
                conditionals--;
            } else if (depth == 0 && character == separator) {
                parts.add(part(start, index));
                start = index + 1;
            }
        }
        parts.add(from(start));
        return parts;
    }

    /** Returns an error at the start of this snippet. */
    public Problem problem(String cause, String fix) {
        return new Problem(place(), cause, fix);
    }

    private int afterAtom(int index) {
        char quote = text.charAt(index);
        if (quote != '"' && quote != '\'') {
            return index + 1;
        }
        int end = index + 1;
        while (end < text.length() && text.charAt(end) != quote) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return end < text.length() ? end + 1 : index + 1;
    }

    @Override
    public String toString() {
        return text;
    }
}
