package org.jompe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
    private static final String PROFILE = "{\"format\": \"jompe-profile\"}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "profile --from in.json --method W.b -o in.json",
                "profile --from in.json -o here/./in.json",
                "profile --compare other.json in.json -o link.html",
                "flags --input in.json -o in.json -- java A",
                "flags --flags in.json --writes link.html -- java A",
                "flags --input in.json --state in.json -- java A",
                "flags --writes in.json -o in.json -- java A",
                "flags --state new.json -o here/new.json -- java A",
                "dvs profile --input in.json -o in.json A.java",
                "dvs profile -o A.java A.java",
                "dvs select link.html -o in.json"
            })
    void noOutputMayReplaceAnInput(String line) throws IOException {
        Path input = Files.writeString(folder.resolve("in.json"), PROFILE);
        Files.createSymbolicLink(folder.resolve("link.html"), input);
        Files.createSymbolicLink(folder.resolve("here"), folder);
        var err = new StringWriter();

        int status = Jompe.commandLine()
                .setErr(new PrintWriter(err))
                .execute(Stream.of(line.split(" ", -1))
                        .map(word -> word.matches(".*[.](json|html|java)")
                                ? folder.resolve(word).toString()
                                : word)
                        .toArray(String[]::new));

        assertThat(status).isEqualTo(2);
        assertThat(err.toString()).contains("' is also ", "name another file");
        assertThat(input).hasContent(PROFILE);
    }
}
