package org.jompe.translator.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Tests that work in a temporary folder, where sources are translated into {@code out}. */
abstract class FolderTest {
    static final String LOOP = """
            package p;
            class Loop {
                void fill(int[] größen) {
                    //#omp parallel for
                    for (int i = 0; i < größen.length; i++) größen[i] = i;
                }
            }
            """;

    @TempDir
    Path home;

    Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] content) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    SourceSet sources(String... names) {
        return new SourceSet(Arrays.stream(names).map(home::resolve).toList(), UTF_8);
    }

    OutputFolder.Changes translate(String... names) throws InputException {
        var output = new OutputFolder(home.resolve("out"));
        return output.add(output.prepare(sources(names)));
    }

    List<String> output() throws IOException {
        Path out = home.resolve("out");
        try (Stream<Path> files = Files.walk(out)) {
            return files.filter(file -> Files.isRegularFile(file) && !file.startsWith(out.resolve(OutputFolder.STATE)))
                    .map(file -> out.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }
}
