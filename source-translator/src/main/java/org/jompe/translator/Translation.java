package org.jompe.translator;

import java.util.List;

/** What became of one source file. */
public sealed interface Translation {
    /** The file holds no directive, and is to be used as it is. */
    record Untouched() implements Translation {}

    /** The file's directives were lowered. Line N of the text is line N of the source. */
    record Translated(String text) implements Translation {}

    /** The file has errors, listed in source order. */
    record Refused(List<Diagnostic> diagnostics) implements Translation {}
}
