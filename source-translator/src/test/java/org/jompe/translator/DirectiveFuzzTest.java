package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.apache.commons.text.StringEscapeUtils;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.JavaSyntax;

/** Whatever a directive says and wherever it stands, the result is Java on the same lines, or else a diagnostic. */
class DirectiveFuzzTest {
    private static final List<String> DIRECTIVES = Stream.concat(
                    Arrays.stream(DirectiveKind.values()).map(Object::toString),
                    Stream.of(
                            "",
                            "master",
                            "parallel masked taskloop",
                            "atomic compare",
                            "for simd",
                            "cancel for",
                            "cancel parallel",
                            "target",
                            "declare"))
            .toList();
    private static final List<String> CLAUSES =
            Arrays.stream(ClauseKind.values()).map(Object::toString).toList();
    private static final List<String> ANNOTATIONS =
            words("Region Parallel For ParallelFor Taskloop Task Single Masked Critical");
    private static final List<String> ELEMENTS = words(
            "value name objective param schedule reduction numThreads shared firstprivate lastprivate depend frequency privates when collapse nowait ordered");
    private static final List<String> ARGUMENTS = words(
            "n i a b f this.f A.s s 2 0 n,a +:n +:a max:f &&:n m:b in:n out:a[n] inout:a[0:n] in:this.f dynamic static,n none"
                    + " private firstprivate close E E:T<n;Q<3 n,range(1:8:1) f,enum(a) b m:int:omp_out+=omp_in omp_priv=0"
                    + " n>0 (n=1) x->x switch(n){default->1;} \"x\"");
    private static final List<String> NOISE = Stream.concat(
                    words(
                            "( ) ) , : ; ? + * < [ ] { } \" ' \\ \\u // /* -> = $ . 0.5 0x 09 this. range( enum( é \uD83D\uDE00")
                            .stream(),
                    Stream.of(" ", "\n//", "\\\n//"))
            .toList();
    private static final List<String> STATEMENTS = List.of(
            "for (int i = 0; i < n; i++) a[i] = n;",
            "for (n = 0; n < 9; n++) for (int i = n; i < 9; i++) g(i);",
            "l: for (int i : a) { if (i > f) continue l; }",
            "{ n = 1;\n//#omp section\nf = s; }",
            "n += 2;",
            "f = a[n]++;",
            "if (a[n] < f) a[n] = f;",
            "var v = g(n);",
            "return;",
            "");

    /** Where a comment goes: in a method, in a team, in a loop, in a lambda and in the class. */
    private static final List<String> COMMENT_PLACES = List.of(
            "void m(int n, int[] a) { var b = true;\n%s\n%s }",
            "void m(int n, int[] a) throws Exception { boolean b;\n//#omp parallel\n{\n%s\n%s } }",
            "void m(int n, int[] a, Boolean b) {\n//#omp parallel for ordered shared(n)\nfor (int j : a) {\n%s\n%s } }",
            "B c = (n, a, b) -> {\n%s\n%s };",
            "\n%s\nA(int n, int[] a) { %s }");

    private static final List<String> ANNOTATION_PLACES = List.of(
            "%s void m(int n, int[] a) { %s }",
            "%s\nA(int n, int[] a) { this(); %s }",
            "void m(int n, int[] a) { for (%s int j = 0; j < n; j++) { %s } }",
            "void m(int n, int[] a) { for (%s var j : a) { %s } }",
            "void m(int n, int[] a) { %s var w = n; %s }",
            "void m(%s int n, int[] a) { %s }",
            "%s int w; { %s }");

    @Provide
    Arbitrary<String> comments() {
        Arbitrary<String> argument =
                Arbitraries.frequencyOf(weight(9, Arbitraries.just("")), weight(1, parenthesised()));
        Arbitrary<String> comment = Combinators.combine(Arbitraries.of(DIRECTIVES), argument, clauses())
                .as((name, own, clauses) -> "//#omp " + name + own + " " + clauses);
        return placed(comment, COMMENT_PLACES);
    }

    @Provide
    Arbitrary<String> annotations() {
        Arbitrary<String> value = Arbitraries.frequencyOf(
                weight(6, argument().map(DirectiveFuzzTest::quoted)),
                weight(1, argument().map(text -> "{" + quoted(text) + ", \"\"}")),
                weight(1, Arbitraries.of("true", "false", "0", "2", "-1", "N", "\"\"\"\n n\"\"\"", "\"+:\" + \"n\"")));
        Arbitrary<String> elements = Combinators.combine(Arbitraries.of(ELEMENTS), value)
                .as((name, text) -> name + " = " + text)
                .list()
                .ofMaxSize(2)
                .map(pairs -> String.join(", ", pairs));
        Arbitrary<String> inside = Arbitraries.oneOf(elements, clauses().map(DirectiveFuzzTest::quoted));
        return placed(
                Combinators.combine(Arbitraries.of(ANNOTATIONS), inside)
                        .as((name, text) -> "@" + name + "(" + text + ")"),
                ANNOTATION_PLACES);
    }

    @Property(tries = 3000, seed = "1")
    void everyCommentIsLoweredOrRefused(@ForAll("comments") String source) {
        requireJavaOrDiagnostic(source);
    }

    @Property(tries = 1500, seed = "1")
    void everyAnnotationIsLoweredOrRefused(@ForAll("annotations") String source) {
        requireJavaOrDiagnostic(source);
    }

    private static void requireJavaOrDiagnostic(String source) {
        int lines = (int) source.lines().count();
        Translation translation = Translator.translate("A.java", source);
        if (translation instanceof Translation.Refused refused) {
            assertThat(refused.diagnostics()).isNotEmpty().allSatisfy(error -> {
                assertThat(error.line()).isBetween(2, lines);
                assertThat(error.render()).startsWith("A.java:").contains("fix: ");
            });
        } else {
            String text = ((Translation.Translated) translation).text();
            assertThat(text.lines()).hasSize(lines);
            JavaSyntax.parseFile(text);
        }
    }

    private static Arbitrary<String> placed(Arbitrary<String> directive, List<String> places) {
        return Combinators.combine(Arbitraries.of(places), directive, Arbitraries.of(STATEMENTS))
                .as((place, text, statement) ->
                        "import org.jompe.annotations.*; class A { int f; private static int s;\n"
                                + place.formatted(text, statement) + " }");
    }

    private static Arbitrary<String> clauses() {
        Arbitrary<String> name = Arbitraries.of(CLAUSES);
        Arbitrary<String> clause = Arbitraries.frequencyOf(
                weight(6, Combinators.combine(name, parenthesised()).as(String::concat)),
                weight(2, name),
                weight(1, Arbitraries.of(NOISE)));
        return clause.list().ofMaxSize(2).map(clauses -> String.join(" ", clauses));
    }

    private static Arbitrary<String> parenthesised() {
        return argument().map(text -> "(" + text + ")");
    }

    private static Arbitrary<String> argument() {
        Arbitrary<String> plausible = Arbitraries.of(ARGUMENTS);
        Arbitrary<String> garbled = Arbitraries.oneOf(plausible, Arbitraries.of(NOISE))
                .list()
                .ofMaxSize(5)
                .map(pieces -> String.join("", pieces));
        return Arbitraries.frequencyOf(weight(3, plausible), weight(1, garbled));
    }

    private static Tuple.Tuple2<Integer, Arbitrary<? extends String>> weight(int weight, Arbitrary<String> texts) {
        return Tuple.of(weight, texts);
    }

    private static String quoted(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
