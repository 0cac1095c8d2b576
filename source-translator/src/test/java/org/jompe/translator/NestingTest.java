package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code nests up to the stated limits, where exponential work would never end, and is refused past them. */
class NestingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g(() -> {                       | });  | 126
            new Object() { void h() {       | } }; | 126
            g(new B<>(B::new) { {           | } });| 84
            g(switch (n) { default: {       | } }); | 84
            if (n > 0) {                    | }    | 253
            """)
    void bracketsNestUpToTheLimit(String open, String close, int depth) {
        assertThat(Javac.translate("A", nest(open, "\n//#omp flush\n", close, depth)))
                .contains("flush()");
        assertThat(errorsIn(nest(open, "\n//#omp flush\n  g(1 2);", close, depth)))
                .containsExactly("4:7: syntax error: unexpected `2`");
        assertThat(errorsIn(nest(open, "\n//#omp flush\n", close, depth + 2)))
                .singleElement()
                .asString()
                .contains("brackets nest more than 256 deep");
    }

    @Test
    void deepBodiesKeepTheirMeaningAndTheirLines() throws Throwable {
        String level = "((Runnable) () -> { new Object() { void run() { switch (n[0]) { default -> {\r\n";
        String inner =
                "enum E { ONE } int sum = 0;\n//#omp parallel for reduction(+:sum)\nfor (int i = 0; i < 9; i++) sum += i;\n"
                        + "n[0] = sum * 100 + new Error().getStackTrace()[0].getLineNumber();";
        String source = "class A { static int f() { int[] n = {0};\n" + level.repeat(4) + inner
                + "} } } }.run(); }).run();".repeat(4) + " return n[0]; } }";

        assertThat(Javac.translated("A", source).call("f")).isEqualTo(3609);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            region   |                          |     | 256
            parallel | { g();                   | }   | 32
            task     | { g();                   | }   | 32
            task     | var v = g(() -> {        | }); | 3
            """)
    void constructsNestUpToTheirLimit(String directive, String open, String close, int limit) {
        String level = "\n//#omp " + directive + "\n" + (open == null ? "" : open);
        String end = close == null ? "" : close;

        assertThat(Javac.translate("A", nest(level, ";", end, limit))).contains("lowered");
        assertThat(errorsIn(nest(level, ";", end, limit + 1)))
                .singleElement()
                .asString()
                .contains("nest more than " + limit + " deep");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n = 0       | + n
            n++; b = b  | && b
            if (b) n++; | else if (n > 1) n++;
            """)
    void aChainIsNoNest(String start, String link) {
        String chain = start + (link + "\n").repeat(5000) + ";";

        assertThat(Javac.translate("A", nest("\n//#omp parallel\n{", chain, "}", 1)))
                .contains("n$.value");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n =  | (int)    | n;    | casts
            g(   | n < x.y, | b);   | items like `a < b`
            """)
    void whatTheParserReadsAsNestedHasTheSameLimit(String start, String link, String end, String what) {
        String before = "\n//#omp flush\n" + start;

        assertThat(Javac.translate("A", nest(before, link.repeat(256) + end, ";", 1)))
                .contains("flush()");
        assertThat(errorsIn(nest(before, link.repeat(257) + end, ";", 1)))
                .singleElement()
                .asString()
                .contains("more than 256 " + what);
    }

    private static String nest(String open, String inner, String close, int depth) {
        return "class A { void f(int n, boolean b, int[] a) throws Exception {\n" + open.repeat(depth) + inner
                + close.repeat(depth) + " } }";
    }

    private static List<String> errorsIn(String source) {
        return ((Translation.Refused) Translator.translate("A.java", source))
                .diagnostics().stream()
                        .map(error -> error.line() + ":" + error.column() + ": " + error.message())
                        .toList();
    }
}
