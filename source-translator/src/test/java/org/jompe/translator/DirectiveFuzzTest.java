package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DirectiveFuzzTest {
    private static final List<String> PIECES = List.of(
            "parallel",
            "for",
            "region",
            "parallel for ",
            "schedule(",
            "reduction(",
            "objective(",
            "param(",
            "private(",
            "shared(",
            "lastprivate(",
            "num_threads(",
            "if(",
            "name(",
            "default(",
            "range(",
            "enum(",
            "(",
            ")",
            ")",
            ")",
            ")",
            ",",
            ":",
            ";",
            "?",
            "+",
            "*",
            "<",
            "[",
            "]",
            "{",
            "\"",
            "'",
            "\\",
            "//",
            "\n//",
            " ",
            " ",
            "E",
            "T",
            "Q",
            "0",
            "1",
            "0.5",
            "n",
            "i",
            "a",
            "this.",
            "dynamic",
            "none",
            "max",
            "é",
            "\uD83D\uDE00",
            "->",
            "/*",
            "=");

    @Provide
    Arbitrary<String> directives() {
        return Arbitraries.of("", "region ", "parallel for ")
                .flatMap(name ->
                        Arbitraries.of(PIECES).list().ofMaxSize(12).map(pieces -> name + String.join("", pieces)));
    }

    @Property(tries = 5000, seed = "1")
    void everyDirectiveIsLoweredOrRefusedAtItsPlace(@ForAll("directives") String directive) {
        String source = "class A { void f(int n, int[] a) {\n//#omp " + directive
                + "\nfor (int i = 0; i < n; i++) a[i] = n; } }";

        Translation translation = Translator.translate("A.java", source);

        if (translation instanceof Translation.Refused refused) {
            assertThat(refused.diagnostics()).isNotEmpty().allSatisfy(error -> {
                assertThat(error.line()).isBetween(2, (int) source.lines().count());
                assertThat(error.render()).startsWith("A.java:").contains("fix: ");
            });
        } else {
            assertThat(((Translation.Translated) translation).text().lines())
                    .hasSameSizeAs(source.lines().toList());
        }
    }
}
