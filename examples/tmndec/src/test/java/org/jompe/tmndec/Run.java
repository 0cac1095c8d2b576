package org.jompe.tmndec;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What a command, run in this JVM, returned and printed. */
record Run(int status, String out, String err) {
    static Run tmndec(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
        int status = Tmndec.run(words, new PrintWriter(out), new PrintWriter(err));
        return new Run(status, out.toString(), err.toString());
    }
}
