package org.jompe.translator.directive;

import java.util.List;
import org.jompe.translator.source.Snippet;

/** Turns OpenMP's {@code a[first : length]} into Java. */
final class ArraySections {
    private ArraySections() {}

    /** C has to reduce a section. Reducing its whole array only combines the other elements with the identity. */
    static Snippet wholeArray(Snippet item) {
        int first = item.text().indexOf('[');
        int open = first;
        while (subscriptAt(item, open).size() == 2) {
            open = item.skipSpace(item.closing(open) + 1);
        }
        return open == item.length() ? item.part(0, first) : item;
    }

    /** The sections in {@code depend} clauses have to be identical or disjoint, so the first element stands for one. */
    static Snippet firstElement(Snippet item) {
        StringBuilder element = new StringBuilder();
        for (int index = 0; index < item.length(); index++) {
            List<Snippet> bounds = subscriptAt(item, index);
            element.append(item.text().charAt(index));
            if (bounds.size() == 2) {
                element.append(bounds.get(0).isEmpty() ? "0" : bounds.get(0));
                index = item.closing(index) - 1;
            }
        }
        return new Snippet(element.toString(), item::place);
    }

    /** Returns what colons separate between the brackets that open at an index, or nothing if none do. */
    private static List<Snippet> subscriptAt(Snippet item, int open) {
        int close = item.text().startsWith("[", open) ? item.closing(open) : -1;
        return close < 0 ? List.of() : item.part(open + 1, close).split(':');
    }
}
