package org.jompe.translator.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceSetTest extends FolderTest {
    @Test
    void takesEachVisibleJavaFileOnce() throws Exception {
        Path first = write("src/a/A.java", "class A {}");
        Path linked = write("elsewhere/B.java", "class B {}");
        write("src/notes.txt", "");
        write("src/.git/C.java", "");
        write("src/a/._A.java", new byte[4]);
        Files.createSymbolicLink(home.resolve("src/a/loop"), home.resolve("src"));
        Files.createSymbolicLink(home.resolve("src/b"), linked.getParent());

        assertThat(sources("src", "src/a/A.java", "elsewhere").translate(SourceFile::path))
                .containsExactly(first, home.resolve("src/b/B.java"));
    }

    @Test
    void leavesOutEarlierOutput() throws Exception {
        Path source = write("src/A.java", "class A {}");
        translate("src");

        assertThat(sources("").translate(SourceFile::path)).containsExactly(source);
    }

    @Test
    void reportsAllErrorsAtOnce() throws Exception {
        write("notes.txt", "");
        write("src/A.java", LOOP.replace("parallel for", "parallel for shedule(static)"));
        write("src/B.java", LOOP.replace("parallel for", "paralel for"));

        assertThatThrownBy(() -> translate("Missing.java", "notes.txt", "src"))
                .hasMessageContainingAll(
                        "Missing.java: error: no such file",
                        "notes.txt: error: neither a .java file nor a folder",
                        "A.java:4:",
                        "B.java:4:");
        assertThat(home.resolve("out")).doesNotExist();
    }

    @Test
    void aByteOrderMarkChangesNothing() throws Exception {
        Path file = write("Loop.java", LOOP);
        byte[] clean = SourceFile.translate(file, UTF_8).output();
        write("Loop.java", "\uFEFF" + LOOP);

        SourceFile marked = SourceFile.translate(file, UTF_8);
        assertThat(marked.output()).isEqualTo(clean).isNotEqualTo(LOOP.getBytes(UTF_8));
        assertThat(marked.location()).isEqualTo(Path.of("p", "Loop.java"));
    }

    @Test
    void locatesAByteThatIsNotValid() throws Exception {
        write("Loop.java", LOOP.replace("\n", "\r\n").getBytes(ISO_8859_1));

        assertThatThrownBy(() -> translate("Loop.java"))
                .hasMessageContaining("Loop.java:3:23: error: byte 0xF6 is not valid UTF-8");
    }

    @Test
    void writesInTheEncodingOfTheSource() throws Exception {
        Path file = write("Loop.java", LOOP.getBytes(ISO_8859_1));

        List<byte[]> output = new SourceSet(List.of(file), ISO_8859_1).translate(SourceFile::output);
        assertThat(new String(output.get(0), ISO_8859_1)).contains("größen").isNotEqualTo(LOOP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void refusesAFileWhoseDirectivesItCouldNotSee(String encoding) throws Exception {
        write("Loop.java", LOOP.getBytes(Charset.forName(encoding)));

        assertThatThrownBy(() -> translate("Loop.java")).hasMessageContainingAll("Loop.java:1:", "UTF-16");
    }

    @Test
    void refusesAHugeFile() throws Exception {
        try (var file = new RandomAccessFile(home.resolve("Huge.java").toFile(), "rw")) {
            file.setLength(65 << 20);
        }

        assertThatThrownBy(() -> translate("Huge.java")).hasMessageContaining("larger than 64 MiB");
    }
}
