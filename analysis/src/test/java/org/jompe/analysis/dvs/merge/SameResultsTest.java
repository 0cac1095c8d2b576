package org.jompe.analysis.dvs.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.jompe.analysis.dvs.merge.proof.Facts;
import org.jompe.analysis.dvs.merge.proof.Independence;
import org.jompe.translator.source.JavaSyntax;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs generated programs as written and as merged. The property {@code merge.seeds} asks for more. */
class SameResultsTest {
    private static final int METHODS = 200;

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("merge.seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void resultsExceptionsAndStatesAgree(int seed) throws Exception {
        String source = GeneratedProgram.of(seed, METHODS);
        List<String> expected = trace(source);
        assertThat(expected)
                .anyMatch(line -> line.contains("ArithmeticException"))
                .anyMatch(line -> line.contains("OutOfBounds"));

        for (String reordered : List.of(MergeTest.merge(source).text(), withNeighboursSwapped(source))) {
            assertThat(reordered).isNotEqualTo(source);
            assertThat(lettersOf(reordered)).isEqualTo(lettersOf(source));
            assertIterableEquals(expected, trace(reordered));
        }
    }

    /** Merging has use for few of the pairs that are proven independent, so this tries the proof on many more. */
    private static String withNeighboursSwapped(String source) {
        CompilationUnit unit = JavaSyntax.parseFile(source);
        Facts facts = new Facts(unit, source);
        Layout layout = new Layout(unit);
        for (BlockStmt block : unit.findAll(BlockStmt.class)) {
            List<Statement> statements = block.getStatements();
            Independence independence = new Independence(statements, facts);
            int next = 1;
            while (next < statements.size()) {
                boolean swaps = independence.holds(next - 1, next);
                if (swaps) {
                    layout.replace(statements.get(next - 1), statements.get(next));
                    layout.replace(statements.get(next), statements.get(next - 1));
                }
                next += swaps ? 2 : 1;
            }
        }
        return layout.text();
    }

    private static int[] lettersOf(String text) {
        return text.replace("\n", "").chars().sorted().toArray();
    }

    /** Strings are joined inline, since linking each of thousands of joins would take longer than all the rest. */
    private List<String> trace(String source) throws Exception {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path file = Files.writeString(classes.resolve("P.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-Xlint:-divzero",
                                "-XDstringConcat=inline",
                                file.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            return ((String) loader.loadClass("P").getMethod("trace").invoke(null))
                    .lines()
                    .toList();
        }
    }
}
