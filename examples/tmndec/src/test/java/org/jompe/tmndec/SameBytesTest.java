package org.jompe.tmndec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jompe.Omp;
import org.jompe.tmndec.decoder.Clip;
import org.jompe.tmndec.decoder.Pipeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SameBytesTest {
    @Test
    void bundledClipIsTheSameForEveryTeamAndUntranslated(@TempDir Path folder) throws Exception {
        assertSameBytes(Files.write(folder.resolve("demo.h263"), Clips.bundled()), 1, 2, 3, 5, 7, 64);
    }

    @Test
    void onlyTheMainBuildCallsTheRuntime() throws IOException {
        String reconstructor = "org/jompe/tmndec/picture/Reconstructor.class";
        Path untranslated = Path.of(System.getProperty("untranslated.classes"), reconstructor);

        assertThat(untranslated).content(ISO_8859_1).doesNotContain("org/jompe/lowered");
        try (InputStream translated = ClassLoader.getSystemResourceAsStream(reconstructor)) {
            assertThat(translated).asString(ISO_8859_1).contains("org/jompe/lowered");
        }
    }

    static void assertSameBytes(Path stream, int... teams) throws IOException, InterruptedException {
        Process serial = Processes.untranslatedTmndec("decode", "-", "-o", "-")
                .redirectInput(stream.toFile())
                .start();
        var untranslated = new CheckedInputStream(serial.getInputStream(), new CRC32C());
        assertThat(untranslated.transferTo(OutputStream.nullOutputStream())).isPositive();
        assertThat(serial.waitFor()).isZero();

        int usual = Omp.getMaxThreads();
        try {
            for (int threads : teams) {
                Omp.setNumThreads(threads);
                assertThat(checksum(stream))
                        .as("%d threads", threads)
                        .isEqualTo(untranslated.getChecksum().getValue());
            }
        } finally {
            Omp.setNumThreads(usual);
        }
    }

    private static long checksum(Path stream) throws IOException {
        var checksum = new CRC32C();
        try (Clip clip = Clip.of(stream)) {
            new Pipeline(clip, Clips::planar, (picture, bytes) -> {
                        checksum.update(bytes);
                        return true;
                    })
                    .run();
        }
        return checksum.getValue();
    }
}
