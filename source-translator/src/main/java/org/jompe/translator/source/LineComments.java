package org.jompe.translator.source;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds {@code //} comments without parsing the file. */
public final class LineComments {
    private LineComments() {}

    /** Passes on each comment that starts with a pattern, unless it continues a Markdown documentation comment. */
    public static void forEach(String text, Pattern start, Consumer<Snippet> action) {
        if (!start.matcher(text).find()) {
            return;
        }
        Matcher candidate = start.matcher(text);
        IntFunction<Place> places = Place.in(text);
        boolean inDocumentation = false;
        for (Matcher lexeme = Lexemes.in(text); lexeme.find(); ) {
            int offset = lexeme.start();
            boolean documents = text.startsWith("/// ", offset);
            if (text.startsWith("//", offset)
                    && !(documents && inDocumentation)
                    && candidate.region(offset, lexeme.end()).lookingAt()) {
                action.accept(new Snippet(lexeme.group(), index -> places.apply(offset + index)));
            }
            inDocumentation = text.startsWith("///", offset);
        }
    }
}
