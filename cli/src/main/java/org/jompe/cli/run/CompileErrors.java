package org.jompe.cli.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import org.jompe.translator.Diagnostic;
import org.jompe.translator.files.InputException;

/** Restates the compiler's errors in the translator's form, at their places in what the user wrote. */
final class CompileErrors {
    private static final Pattern TOKEN = Pattern.compile("[\\p{javaJavaIdentifierPart}&&[^$]]+|\\S");

    private final List<InputException> errors = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    private CompileErrors() {}

    /** Throws the errors, if there are any. Those without a place are put down to the program as a whole. */
    static void throwAll(List<javax.tools.Diagnostic<? extends JavaFileObject>> errors, Path program)
            throws InputException {
        var restated = new CompileErrors();
        errors.forEach(error -> restated.add(error, program));
        InputException.throwAll(restated.errors);
    }

    private void add(javax.tools.Diagnostic<? extends JavaFileObject> error, Path program) {
        String message = oneLine(error.getMessage(Locale.ROOT));
        if (!(error.getSource() instanceof Source.Text text) || error.getLineNumber() < 1) {
            errors.add(InputException.at(program, message));
            return;
        }
        int number = (int) error.getLineNumber();
        String written = line(text.source.written(), number);
        // The compiler's own columns expand tabs.
        int offset = (int) Math.min(error.getPosition(), text.content.length());
        int start =
                1 + Math.max(text.content.lastIndexOf('\n', offset - 1), text.content.lastIndexOf('\r', offset - 1));
        int index = indexIn(written, line(text.content, number), offset - start);
        String file = text.source.path().toString();
        boolean firstOfItsKind = seen.add(file + "\0" + message);
        // An error with no counterpart on the user's line is in generated code, which may repeat a loop's body.
        if ((index >= 0 || firstOfItsKind) && seen.add(file + "\0" + message + "\0" + number + "\0" + index)) {
            int column = 1
                    + (index >= 0
                            ? index
                            : written.length() - written.stripLeading().length());
            errors.add(InputException.of(List.of(new Diagnostic(file, number, column, message, written, ""))));
        }
    }

    /** Finds in the written line what stands at an index of the compiled one, or returns -1. */
    static int indexIn(String written, String compiled, int index) {
        if (written.equals(compiled)) {
            return index;
        }
        Matcher token = TOKEN.matcher(compiled);
        if (index >= compiled.length() || !token.find(index)) {
            return -1;
        }
        if (written.regionMatches(0, compiled, 0, token.end())) {
            return index;
        }
        return TOKEN.matcher(written)
                .results()
                .filter(candidate -> candidate.group().equals(token.group()))
                .mapToInt(candidate -> candidate.start())
                .findFirst()
                .orElse(-1);
    }

    private static String line(String text, int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("");
    }

    /** Joins javac's details to its first line, so that the source line comes next, as in every diagnostic. */
    private static String oneLine(String message) {
        return message.lines()
                .map(line -> line.strip().replaceAll(" {2,}", " "))
                .collect(Collectors.joining("; "))
                .replace(";;", ";");
    }
}
