package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranslatorTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "not even Java",
                "class A { String s = \"//#omp parallel for\"; }",
                "class A { String s = \"\"\"\n //#omp parallel for\n \"\"\"; }",
                "class A { /* //#omp parallel for */ }",
                "class A { // omp is short for OpenMP\n }",
                "class A { // //#omp region\n }",
                "import other.Region; import org.jompe.annotations.*; class A { @Region void f() {} }",
                "import org.jompe.annotations.*; class A { @interface Task {} @Task void f() {} }"
            })
    void leavesAFileWithoutDirectivesAlone(String source) {
        assertThat(Translator.translate("A.java", source)).isEqualTo(new Translation.Untouched());
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.jompe", "org.jompe.annotations"})
    void seesAnnotationsThatAModuleImportBrings(String module) {
        assertThat(Javac.translate("A", "import module " + module + "; class A { @Critical void f() {} }"))
                .contains("synchronized");
    }

    @Test
    void aNoBreakSpaceInADirectiveIsASpace() {
        String comment = "// #pragma omp parallel num_threads(2)".replace(' ', '\u00A0');

        assertThat(Javac.translate("A", "class A { void f() {\n" + comment + "\nf(); } }"))
                .contains(".threads(2)");
    }

    @Test
    void rendersPlaceLineCaretAndFix() {
        Translation translation = Translator.translate("src/A.java", """
                class A {
                    void f(int sum) {
                        //#omp parallel for
                \t\tfor (int i = 0; i < 9; i++) sum += i;
                    }
                }
                """);

        assertThat(((Translation.Refused) translation).diagnostics().get(0).render())
                .isEqualTo("""
                        src/A.java:4:31: error: `sum` is written by every iteration
                         4 | \t\tfor (int i = 0; i < 9; i++) sum += i;
                           | \t\t                            ^
                           = fix: add `reduction(+:sum)`
                        """);
    }

    @Test
    void javacReportsAnErrorInAClauseOnTheDirectivesLine() {
        Javac javac = Javac.translated("A", """
                class A {
                    void f() {
                        //#omp parallel for num_threads(missing) objective(E : T < absent)
                        for (int i = 0; i < 9; i++) {}
                    }
                }
                """);

        assertThat(javac.messages()).hasSize(2).allMatch(message -> message.startsWith("3: cannot find symbol"));
    }

    @Test
    void javacStillRefusesAnUnhandledCheckedException() {
        Javac javac = Javac.translated("A", """
                class A {
                    void f() {
                        //#omp parallel for
                        for (int i = 0; i < 9; i++) {
                            Thread.sleep(i);
                        }
                    }
                    void g() throws java.io.IOException {
                        //#omp parallel for
                        for (int i = 0; i < 9; i++) Thread.sleep(i);
                    }
                }
                """);

        assertThat(javac.messages())
                .allMatch(message -> message.contains("unreported exception java.lang.InterruptedException"))
                .extracting(message -> message.substring(0, message.indexOf(':')))
                .containsExactly("5", "10");
    }

    @Test
    void aClassMayBeNamedLikeABox() {
        Javac javac = Javac.translated("A", """
                class A {
                    static class Integer {}
                    //#omp declare reduction(plus : int : omp_out += omp_in)
                }
                """);

        assertThat(javac.messages()).isEmpty();
    }

    @Test
    void aFileMayHoldThousandsOfDirectives() throws Throwable {
        StringBuilder source = new StringBuilder("class Many { static int count() { return Part1199.f(); }\n");
        for (int part = 0; part < 1200; part++) {
            source.append(
                    "static class Part" + part + " { static int f() {\n//#omp region\nreturn " + part + "; } }\n");
        }

        assertThat(Javac.translated("Many", source + "}").call("count")).isEqualTo(1199);
    }
}
