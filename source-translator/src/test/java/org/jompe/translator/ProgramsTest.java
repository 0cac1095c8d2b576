package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import org.jompe.Omp;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the programs under {@code programs/}, which check themselves with {@code assert}. */
class ProgramsTest {
    private static final List<Integer> TEAM_SIZES = List.of(1, 2, 3, 7, 64);

    private final int usualTeamSize = Omp.getMaxThreads();

    static List<Fixture> programs() throws IOException {
        return Fixture.allIn("programs");
    }

    @AfterEach
    void restoreTeamSize() {
        Omp.setNumThreads(usualTeamSize);
    }

    @ParameterizedTest
    @MethodSource("programs")
    void holdsWithEveryTeamSize(Fixture program) throws Throwable {
        assumeTrue(!program.name().endsWith("25") || Runtime.version().feature() >= 25);
        assertThat(new Javac(program.name(), program.source()).messages())
                .as("untranslated")
                .isEmpty();
        Javac translated = Javac.translated(program.name(), program.source());
        for (int threads : TEAM_SIZES) {
            Omp.setNumThreads(threads);
            translated.call("main", (Object) new String[0]);
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void translatesAlikeWhateverEndsItsLines(Fixture program) {
        String plain = Javac.translate(program.name(), program.source());
        for (String ending : List.of("\r\n", "\r")) {
            assertThat(Javac.translate(program.name(), program.source().replace("\n", ending)))
                    .isEqualTo(plain.replace("\n", ending));
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void leavesNothingToTranslateAgain(Fixture program) {
        String translated = Javac.translate(program.name(), program.source());
        assertThat(Translator.translate("Again.java", translated)).isEqualTo(new Translation.Untouched());
    }
}
