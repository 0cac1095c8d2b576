package org.jompe.translator.source;

import com.github.javaparser.JavaToken;
import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import java.util.function.IntFunction;

/** A line and a column of the source file, both from 1. */
public record Place(int line, int column) implements Comparable<Place> {
    /** Returns where a token starts. */
    public static Place of(JavaToken token) {
        Position begin = token.getRange().orElseThrow().begin;
        return new Place(begin.line, begin.column);
    }

    /** Returns where a node starts. */
    public static Place of(Node node) {
        return of(Tokens.first(node));
    }

    /** Returns how to find the place of an index into a whole file. */
    static IntFunction<Place> in(String text) {
        return index -> {
            String[] lines = text.substring(0, index).split("\r\n|\r|\n", -1);
            return new Place(lines.length, lines[lines.length - 1].length() + 1);
        };
    }

    /** Returns the place some columns to the right. */
    public Place right(int columns) {
        return new Place(line, column + columns);
    }

    /** Returns whether this place comes before another. */
    public boolean isBefore(Place other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Place other) {
        return line != other.line ? Integer.compare(line, other.line) : Integer.compare(column, other.column);
    }
}
