package org.jompe.tmndec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jompe.tmndec.picture.Frame;
import org.jompe.tmndec.picture.Plane;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares every plane of every frame with FFmpeg's. */
class FfmpegTest {
    /** Any two conforming transforms stay this close. */
    private static final double CONFORMING_DB = 50;

    /** A double-precision transform stays this close to FFmpeg's floating-point one, unless a rule is wrong. */
    private static final double EXACT_DB = 70;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsFfmpeg() throws InterruptedException {
        try {
            assumeTrue(new ProcessBuilder("ffmpeg", "-version").start().waitFor() == 0);
        } catch (IOException absent) {
            assumeTrue(false, "FFmpeg is not installed");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            128x96    | 132 | noise=alls=12:allf=t    | -q:v 2
            176x144   | 60  | scroll=h=0.03:v=-0.02   | -b:v 200k -lumi_mask 0.3 -scplx_mask 0.5 -ps 200
            352x288   | 132 | noise=alls=12:allf=t    | -q:v 4
            704x576   | 20  | null                    | -q:v 4 -ps 1000
            704x576   | 8   | noise=alls=12:allf=t    | -b:v 4M -lumi_mask 0.3 -scplx_mask 0.5
            1408x1152 | 6   | scroll=h=-0.005:v=0.004 | -b:v 4M -lumi_mask 0.3 -scplx_mask 0.5 -ps 1000
            """)
    void generatedStreamsMatch(String size, int frames, String filter, String options) throws Exception {
        Path stream = folder.resolve("generated.h263");
        String source = "-f lavfi -i testsrc2=s=" + size + ":r=30000/1001," + filter + " -frames:v " + frames;
        String encoder = " -threads 1 -c:v h263 -g 132 -sc_threshold 1000000000 " + options + " -f h263 -";
        assertThat(ffmpeg(source + encoder)
                        .redirectOutput(stream.toFile())
                        .start()
                        .waitFor())
                .isZero();

        assertMatches(stream);
        if (filter.equals("null") || size.equals("1408x1152")) {
            SameBytesTest.assertSameBytes(stream, 1, 2, 5);
        }
    }

    @Test
    void thirdPartyRawStreamMatches() throws Exception {
        Path stream = shared("vts-bbb-352x288.h263");

        assertMatches(stream);
        SameBytesTest.assertSameBytes(stream, 1, 2, 5);
    }

    /** These two come from cameras' encoders instead of FFmpeg's. */
    @ParameterizedTest
    @ValueSource(strings = {"mp4parser-MOV00006.3gp", "filetype-fixture2.3gp"})
    void cameraStreamsMatchOnceExtracted(String name) throws Exception {
        Path stream = folder.resolve("extracted.h263");
        ProcessBuilder extract = ffmpeg("-an -c:v copy -f h263 -").redirectOutput(stream.toFile());
        extract.command().addAll(1, List.of("-i", shared(name).toString()));
        assertThat(extract.start().waitFor()).isZero();

        assertMatches(stream);
    }

    private static Path shared(String name) {
        Path file = Path.of(System.getProperty("shared.dir", ""), "h263", "streams", name);
        assumeTrue(Files.exists(file), "shared.dir has no streams");
        return file;
    }

    private static ProcessBuilder ffmpeg(String arguments) {
        return new ProcessBuilder(("ffmpeg -v fatal -nostdin " + arguments).split(" ")).redirectError(Redirect.INHERIT);
    }

    private static void assertMatches(Path stream) throws Exception {
        assertThat(lowestPsnr(stream, "")).isGreaterThanOrEqualTo(CONFORMING_DB);
        assertThat(lowestPsnr(stream, "-flags +bitexact -idct faani ")).isGreaterThanOrEqualTo(EXACT_DB);
    }

    private static double lowestPsnr(Path stream, String options) throws Exception {
        Process ffmpeg = ffmpeg(options + "-f h263 -i - -vsync passthrough -f rawvideo -")
                .redirectInput(stream.toFile())
                .start();
        double lowest = Double.POSITIVE_INFINITY;
        try (Clip clip = Clip.of(stream);
                InputStream reference = ffmpeg.getInputStream()) {
            while (clip.advance()) {
                Frame frame = clip.decode();
                for (Plane plane : List.of(frame.luma, frame.cb, frame.cr)) {
                    lowest = Math.min(lowest, psnr(plane, reference));
                }
            }
            assertThat(reference.read()).as("FFmpeg has no further frame").isEqualTo(-1);
        }
        assertThat(ffmpeg.waitFor()).isZero();
        return lowest;
    }

    private static double psnr(Plane plane, InputStream reference) throws IOException {
        byte[] expected = new byte[plane.width * plane.height];
        assertThat(reference.readNBytes(expected, 0, expected.length)).isEqualTo(expected.length);
        long squares = 0;
        for (int i = 0; i < expected.length; i++) {
            int error = (plane.samples[plane.at(i, 0)] & 0xFF) - (expected[i] & 0xFF);
            squares += (long) error * error;
        }
        return 10 * Math.log10(255.0 * 255 * expected.length / (double) squares);
    }
}
