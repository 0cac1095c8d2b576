package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Translates the files under {@code diagnostics/}, one for each check. A block comment that starts with a caret expects
 * an error at the caret's column of the nearest line above, whose message or fix holds the comment's text.
 */
class DiagnosticsTest {
    private static final Pattern EXPECTATION = Pattern.compile("^/\\*\\s*(\\^) (.*) \\*/$");

    static List<Fixture> files() throws IOException {
        return Fixture.allIn("diagnostics");
    }

    @ParameterizedTest
    @MethodSource("files")
    void reportsExactlyTheExpectedErrors(Fixture file) {
        List<String> places = new ArrayList<>();
        List<String> fragments = new ArrayList<>();
        List<String> lines = file.source().lines().toList();
        int codeLine = 0;
        for (int index = 0; index < lines.size(); index++) {
            Matcher expectation = EXPECTATION.matcher(lines.get(index));
            if (expectation.matches()) {
                places.add(codeLine + ":" + (expectation.start(1) + 1));
                fragments.add(expectation.group(2));
            } else {
                codeLine = index + 1;
            }
        }

        Translation translation = Translator.translate(file.name() + ".java", file.source());

        assertThat(translation).isInstanceOf(Translation.Refused.class);
        List<Diagnostic> found = ((Translation.Refused) translation).diagnostics();
        assertThat(found.stream().map(error -> error.line() + ":" + error.column()))
                .as(() -> String.join("", found.stream().map(Diagnostic::render).toList()))
                .isEqualTo(places);
        for (int index = 0; index < found.size(); index++) {
            assertThat(found.get(index).message() + ": " + found.get(index).fix())
                    .contains(fragments.get(index));
            assertThat(found.get(index).fix()).isNotBlank();
        }
    }
}
