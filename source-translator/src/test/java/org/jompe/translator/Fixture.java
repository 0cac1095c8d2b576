package org.jompe.translator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A source file under the tests' resources. */
record Fixture(String name, String source) {
    static List<Fixture> allIn(String folder) throws IOException {
        List<Fixture> fixtures = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources", folder))) {
            for (Path file : files.sorted().toList()) {
                fixtures.add(new Fixture(file.getFileName().toString().replace(".java", ""), Files.readString(file)));
            }
        }
        return fixtures;
    }

    @Override
    public String toString() {
        return name;
    }
}
