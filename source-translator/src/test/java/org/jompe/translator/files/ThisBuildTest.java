package org.jompe.translator.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThisBuildTest extends FolderTest {
    @ParameterizedTest
    @CsvSource({"translator.jar, translator.jar", "classes, classes/p/A.class"})
    void tellsBuildsOfOneSizeAndDateApart(String location, String file) throws IOException {
        Path code = home.resolve(location);
        Files.setLastModifiedTime(write(file, "old"), FileTime.fromMillis(0));
        long old = ThisBuild.checksumOf(code);

        Files.setLastModifiedTime(write(file, "new"), FileTime.fromMillis(0));
        assertThat(ThisBuild.checksumOf(code)).isNotEqualTo(old);

        write(file, "old");
        assertThat(ThisBuild.checksumOf(code)).isEqualTo(old);
    }
}
