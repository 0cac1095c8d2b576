package org.jompe.translator;

import com.github.javaparser.ast.CompilationUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jompe.translator.check.Checks;
import org.jompe.translator.directive.MistypedSentinels;
import org.jompe.translator.lower.FileLowering;
import org.jompe.translator.model.Program;
import org.jompe.translator.source.JavaSyntax;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Preprocessor;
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
        Problems problems = new Problems();
        Preprocessor.reportLeftovers(text, problems);
        boolean isJava = problems.count() == 0;
        MistypedSentinels.report(text, problems);
        Optional<Translation> outcome = isJava && Program.mayBeIn(text)
                ? withTree(text, problems, unit -> lower(unit, file, problems))
                : Optional.of(new Translation.Untouched());
        return outcome.filter(translation -> problems.count() == 0)
                .orElseGet(() -> new Translation.Refused(describe(problems, file, text)));
    }

    /** Returns what a function makes of a file's tree, on a stack deep enough for it; or reports why there is none. */
    public static <T> Optional<T> withTree(String text, Problems problems, Function<CompilationUnit, T> function) {
        Supplier<Optional<T>> work = () -> {
            try {
                return problems.attempt(() -> function.apply(JavaSyntax.parseFile(text)));
            } catch (StackOverflowError e) {
                problems.report(
                        new Place(1, 1), "an expression or an `else if` chain is too long to translate", "split it");
            } catch (OutOfMemoryError e) {
                problems.report(
                        new Place(1, 1),
                        "there is not enough memory to translate this file",
                        "split it, or give Java more, as in JDK_JAVA_OPTIONS=-Xmx8g");
            }
            return Optional.empty();
        };
        return CompletableFuture.supplyAsync(work, ON_DEEP_STACK).join();
    }

    /** Returns a file's problems as the user is to see them. */
    public static List<Diagnostic> describe(Problems problems, String file, String text) {
        List<String> lines = text.lines().toList();
        return problems.all().stream()
                .map(problem -> describe(problem, file, lines))
                .toList();
    }

    private static Translation lower(CompilationUnit unit, String file, Problems problems) {
        Program program = Program.read(unit, problems);
        Checks.run(program, problems);
        return problems.count() > 0 || program.isPlainJava()
                ? new Translation.Untouched()
                : new Translation.Translated(FileLowering.lower(program, file));
    }

    private static Diagnostic describe(Problem problem, String file, List<String> lines) {
        Place place = problem.place();
        String line = place.line() >= 1 && place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
        return new Diagnostic(
                file, place.line(), Math.max(1, place.column()), problem.getMessage(), line, problem.fix());
    }
}
