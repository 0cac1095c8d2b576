package org.jompe.translator;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jompe.translator.check.Checks;
import org.jompe.translator.lower.FileLowering;
import org.jompe.translator.model.Program;
import org.jompe.translator.source.JavaSyntax;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;

/** Translates one source file at a time. It needs no class path, keeps no state and may be called from any thread. */
public final class Translator {
    /** A long chain of {@code +} or {@code else if} is as deep a tree as it is long. Unused stack costs nothing. */
    private static final long STACK_BYTES = 256L << 20;

    private static final Executor ON_DEEP_STACK =
            work -> new Thread(null, work, "jompe-translator", STACK_BYTES).start();

    private Translator() {}

    /**
     * Translates the text of a source file.
     *
     * @param file the file's path as diagnostics should show it
     */
    public static Translation translate(String file, String text) {
        if (!Program.mayBeIn(text)) {
            return new Translation.Untouched();
        }
        return CompletableFuture.supplyAsync(() -> parseAndLower(file, text), ON_DEEP_STACK)
                .join();
    }

    private static Translation parseAndLower(String file, String text) {
        Problems problems = new Problems();
        try {
            Program program = problems.attempt(() -> Program.read(JavaSyntax.parseFile(text), problems))
                    .orElse(null);
            if (program != null) {
                Checks.run(program, problems);
            }
            if (program != null && problems.count() == 0) {
                return program.isPlainJava()
                        ? new Translation.Untouched()
                        : new Translation.Translated(FileLowering.lower(program, file));
            }
        } catch (StackOverflowError e) {
            problems.report(
                    new Place(1, 1), "an expression or an `else if` chain is too long to translate", "split it");
        }
        List<String> lines = text.lines().toList();
        return new Translation.Refused(problems.all().stream()
                .map(problem -> describe(problem, file, lines))
                .toList());
    }

    private static Diagnostic describe(Problem problem, String file, List<String> lines) {
        Place place = problem.place();
        String line = place.line() >= 1 && place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
        return new Diagnostic(
                file, place.line(), Math.max(1, place.column()), problem.getMessage(), line, problem.fix());
    }
}
