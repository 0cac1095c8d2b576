package org.jompe.tmndec;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What a command, run in this JVM, returned and printed. */
record Run(int status, String out, String err) {
    static Run tmndec(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Tmndec.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }
}
