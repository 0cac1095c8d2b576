package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MistypedSentinelsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "//#pragma opm parallel",
                "//#pragma opm parallel for schedul(static,",
                "//#pragma openmp barrier",
                "//#pragma parallel",
                "//#pragma atomic",
                "//#pragma region objective(E)",
                "// pragma omp parallel",
                "//pragma omp parallel for \\",
                "// pragma omp critical // a remark",
                "///#pragma omp parallel",
                "/// #omp barrier",
                "///omp parallel for",
                "//#progma omp task",
                "//#pragmaomp task",
                "//#ompparallel for",
                "//#omp_parallel",
                "//#opm single",
                "//##omp single",
                "//#parallel for",
                "//$omp parallel num_threads(2)",
                "//!$omp barrier",
                "//OMP parallel for",
                "//omp paralel for",
                "// opm for schedule(static)"
            })
    void refusesANearMiss(String comment) {
        assertThat(translate(comment))
                .isInstanceOfSatisfying(
                        Translation.Refused.class,
                        refused -> assertThat(refused.diagnostics())
                                .singleElement()
                                .satisfies(error -> {
                                    assertThat(error.line() + ":" + error.column())
                                            .isEqualTo("2:3");
                                    assertThat(error.fix()).startsWith("write `//#omp ");
                                }));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// //#omp parallel for",
                "////#pragma omp parallel for",
                "//    // #omp parallel for",
                "/* //#pragma opm parallel */",
                "String s = \"//#pragma opm parallel\";",
                "/// In C:\n/// #pragma omp parallel for",
                "//#region",
                "//#region render()",
                "// #region parallel helpers",
                "//#endregion",
                "//#if DEBUG",
                "//#for (x : xs)",
                "//#pragma once",
                "//#pragma region",
                "//#pragma region Helpers",
                "//#pragma unroll(4)",
                "//#pragma acc parallel loop",
                "//#pragma",
                "//#",
                "//$NON-NLS-1$",
                "// @formatter:off",
                "// @Parallel",
                "// #flush()",
                "// #task",
                "// #tmp for testing",
                "// OpenMP parallel for",
                "// OMP barrier",
                "// Omp.barrier();",
                "// omp tasks are cheap",
                "// omp parallelism",
                "// omp parallelises the loop",
                "// pragma omp parallel is what C has",
                "// parallel for",
                "// program section"
            })
    void leavesOtherCommentsAlone(String comment) {
        assertThat(translate(comment)).isEqualTo(new Translation.Untouched());
    }

    private static Translation translate(String comment) {
        return Translator.translate("A.java", "class A { void f() {\r\n  " + comment + "\r\nf(); } }");
    }
}
