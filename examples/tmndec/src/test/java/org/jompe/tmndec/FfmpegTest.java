package org.jompe.tmndec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jompe.tmndec.container.Container;
import org.jompe.tmndec.container.Ratio;
import org.jompe.tmndec.decoder.Clip;
import org.jompe.tmndec.decoder.Decoder;
import org.jompe.tmndec.syntax.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares every plane of every frame with FFmpeg's. */
class FfmpegTest {
    /** Any two conforming transforms stay this close, or 2 dB less with the deblocking filter. */
    private static final double CONFORMING_DB = 50;

    /** A double-precision transform stays this close to FFmpeg's floating-point one, unless a rule is wrong. */
    private static final double EXACT_DB = 70;

    private static final String MOVING = "scroll=h=0.013:v=-0.02";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            128x96    | 132 | noise=alls=12:allf=t    | h263 -q:v 2
            176x144   | 30  | scroll=h=0.03:v=-0.02   | h263 -b:v 200k -lumi_mask 0.3 -scplx_mask 0.5 -ps 200
            176x144   | 30  | scroll=h=0.03:v=-0.02   | h263 -q:v 4 -flags +mv4
            704x576   | 6   | noise=alls=12:allf=t    | h263 -q:v 8 -ps 1000
            1408x1152 | 3   | scroll=h=-0.005:v=0.004 | h263 -b:v 4M -lumi_mask 0.3 -scplx_mask 0.5 -ps 1000
            324x420   | 12  | scroll=h=0.01,setsar=7/5 | h263p -q:v 4 -r 25 -ps 500
            20x12     | 12  | scroll=h=0.1            | h263p -q:v 4
            352x288   | 12  | scroll=h=0.09:v=-0.07   | h263p -q:v 4 -umv 1
            176x144   | 30  | scroll=h=0.03           | h263p -q:v 13 -flags +aic -ps 200
            176x144   | 12  | null                    | h263p -qmin 1 -q:v 1 -flags +aic
            352x288   | 30  | noise=alls=12:allf=t    | h263p -q:v 4 -flags +loop
            352x288   | 12  | scroll=h=0.01:v=0.02    | h263p -b:v 300k -lumi_mask 0.3 -scplx_mask 0.5 -flags +loop+mv4
            704x576   | 4   | scroll=h=0.01           | h263p -q:v 5 -structured_slices 1 -ps 1000
            1408x1152 | 2   | null                    | h263p -q:v 20 -structured_slices 1 -ps 1000
            176x144   | 30  | noise=alls=30:allf=t    | h263p -q:v 2 -aiv 1
            324x244   | 20  | scroll=h=0.013:v=-0.02  | h263p -q:v 9 -umv 1 -aiv 1 -structured_slices 1 -ps 300 -flags +loop+mv4+aic
            """)
    void generatedStreamsMatch(String size, int frames, String filter, String options) throws Exception {
        Path stream = encode(Ffmpeg.source(size, frames, filter), options);

        assertMatches(stream, "-f h263", options.contains("+loop") ? CONFORMING_DB - 2 : CONFORMING_DB);
    }

    /** FFmpeg's decoder departs from Annex F, but its encoder says how far its own reconstruction is from the source. */
    @ParameterizedTest
    @ValueSource(strings = {"h263 -flags +mv4+psnr", "h263p -umv 1 -aiv 1 -flags +mv4+aic+psnr"})
    void overlappedCompensationIsAsGoodAsItsEncoderSays(String options) throws Exception {
        String source = Ffmpeg.source("352x288", 12, "null");
        Path statistics = folder.resolve("statistics");
        Path stream = encode(source, options + " -q:v 4 -obmc 1 -vstats_file", statistics);
        byte[] original = Ffmpeg.run(source, "-f rawvideo -");
        byte[] decoded = Clips.yuv(Files.readAllBytes(stream));

        List<String> lines = Files.readAllLines(statistics);
        assertThat(lines).hasSize(12);
        for (int frame = 0; frame < lines.size(); frame++) {
            double claimed = Double.parseDouble(lines.get(frame).replaceAll(".*PSNR= *(\\S+).*", "$1"));
            assertThat(psnr(decoded, original, frame * 352 * 288 * 3 / 2, 352 * 288))
                    .isCloseTo(claimed, within(0.03));
        }
    }

    @Test
    void everyModeTogetherIsTheSameForEveryTeam() throws Exception {
        String options = "h263p -q:v 6 -obmc 1 -umv 1 -aiv 1 -structured_slices 1 -ps 300 -flags +loop+mv4+aic";

        SameBytesTest.assertSameBytes(encode(Ffmpeg.source("324x244", 20, MOVING), options), 1, 2, 3, 7, 64);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vts-bbb-352x288.h263",
                "mp4parser-MOV00006.3gp",
                "filetype-fixture.3gp",
                "filetype-fixture2.3gp",
                "media3-bbb-176x144.3gp",
                "cts-bbb-176x144-56kbps.3gp",
                "cts-swirl-352x288.3gp"
            })
    void thirdPartyClipsMatch(String name) throws Exception {
        Path file = Path.of(System.getProperty("shared.dir", ""), "h263", "streams", name);
        assumeTrue(Files.exists(file), "shared.dir has no streams");

        assertMatches(file, name.endsWith(".3gp") ? "-f mov" : "-f h263", CONFORMING_DB);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-f 3gp",
                "-f mov -movflags +faststart",
                "-f 3gp -movflags +frag_keyframe",
                "-f 3gp -movflags +frag_keyframe+empty_moov+default_base_moof",
                "-f 3gp -movflags +frag_keyframe+empty_moov+omit_tfhd_offset"
            })
    void containersGiveTheRawStreamsPicturesFromAFileOrAPipe(String options) throws Exception {
        Path file = folder.resolve("no-ending");
        String inputs = "-f lavfi -i sine=d=2 -f lavfi -i testsrc2=s=128x96:r=15:d=2 -map 0 -map 1";
        Ffmpeg.run(inputs, "-c:a aac -c:v h263 -g 7", options, file);
        byte[] expected = Clips.yuv(Ffmpeg.run("-i", file, "-an -c:v copy -f h263 -"));

        try (Clip clip = Clip.of(file)) {
            assertThat(Clips.yuv(clip)).hasSize(30 * 128 * 96 * 3 / 2).isEqualTo(expected);
        }
        assertThat(Clips.yuv(Files.readAllBytes(file))).isEqualTo(expected);
        try (Container container = Container.open(file)) {
            assertThat(container.frameRate()).contains(new Ratio(15, 1));
        }
    }

    @Test
    void namesAnotherCodec() throws Exception {
        Path file = folder.resolve("other.mp4");
        Ffmpeg.run(Ffmpeg.source("128x96", 1, "null"), "-c:v mpeg4", file);

        assertThatIOException()
                .isThrownBy(() -> Clip.of(file))
                .withMessageEndingWith("no H.263 track; its video is mp4v");
    }

    @Test
    void mutatedModesAndContainersNeverCrash() throws Exception {
        String source = Ffmpeg.source("128x96", 6, MOVING);
        String modes = "h263p -q:v 9 -obmc 1 -umv 1 -aiv 1 -structured_slices 1 -ps 100 -flags +loop+mv4+aic";
        Path indexed = folder.resolve("indexed.3gp");
        Path fragmented = folder.resolve("fragmented.3gp");
        Ffmpeg.run(source, "-c:v h263 -q:v 31 -movflags +faststart", indexed);
        Ffmpeg.run(source, "-c:v h263 -q:v 31 -g 2 -movflags +frag_keyframe+empty_moov", fragmented);

        Fuzz.assertSurvives(encode(source, modes), indexed, fragmented);
    }

    private Path encode(String source, String options, Path... more) throws Exception {
        var arguments = new ArrayList<Object>(List.of(source, "-g 132 -sc_threshold 1000000000 -c:v", options));
        arguments.addAll(List.of(more));
        arguments.add("-f h263 -");
        return Files.write(folder.resolve("generated.h263"), Ffmpeg.run(arguments.toArray()));
    }

    private static void assertMatches(Path stream, String format, double conforming) throws Exception {
        byte[] actual;
        int area;
        try (Clip clip = Clip.of(stream);
                Clip again = Clip.of(stream)) {
            actual = Clips.yuv(clip);
            clip.requireSound();
            Format size = new Decoder(again).advance().header().format();
            area = size.width() * size.height();
        }
        assertThat(lowestPsnr(actual, area, decode(stream, format, "simple"))).isGreaterThanOrEqualTo(conforming);
        assertThat(lowestPsnr(actual, area, decode(stream, format, "faani"))).isGreaterThanOrEqualTo(EXACT_DB);
    }

    private static byte[] decode(Path stream, String format, String idct) throws Exception {
        return Ffmpeg.run(format, "-flags +bitexact -idct", idct, "-i", stream, "-an -vsync passthrough -f rawvideo -");
    }

    private static double lowestPsnr(byte[] actual, int area, byte[] expected) {
        assertThat(actual.length).isEqualTo(expected.length);
        double lowest = Double.POSITIVE_INFINITY;
        for (int at = 0; at < actual.length; at += area * 3 / 2) {
            lowest = Math.min(lowest, psnr(actual, expected, at, area));
            lowest = Math.min(lowest, psnr(actual, expected, at + area, area / 4));
            lowest = Math.min(lowest, psnr(actual, expected, at + area * 5 / 4, area / 4));
        }
        return lowest;
    }

    private static double psnr(byte[] a, byte[] b, int from, int length) {
        long squares = 0;
        for (int i = from; i < from + length; i++) {
            long error = (a[i] & 0xFFL) - (b[i] & 0xFFL);
            squares += error * error;
        }
        return 10 * Math.log10(255.0 * 255 * length / (double) squares);
    }
}
