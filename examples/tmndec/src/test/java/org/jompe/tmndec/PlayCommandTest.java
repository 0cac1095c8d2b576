package org.jompe.tmndec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.jompe.tmndec.Run.tmndec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jompe.tmndec.decoder.Clip;
import org.jompe.tmndec.display.Renderer;
import org.jompe.tmndec.player.FrameMaker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
    @TempDir
    Path folder;

    @Test
    void playsTheBundledClipAndReports() throws Exception {
        Path json = folder.resolve("report.json");
        ProcessBuilder play = Processes.tmndec("play", "--fps", "1000", "--filters", "both");
        play.environment().put("JOMPE_REPORT", json.toString());
        Process process = play.start();

        String report = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(Processes.stderr(process)).contains("frame 210 ");
        assertThat(process.waitFor()).isZero();
        assertThat(report)
                .contains("frames per second", "missed deadlines", "CPU time")
                .containsPattern("scaling\\W+[123]\\b");
        assertThat(json).content().contains("\"frames per second\"", "\"missed deadlines\"", "\"joules\"");
    }

    @Test
    void loopsOverAChangeOfSizeUntilTheLastFrame() throws IOException {
        Bits bits = Bits.flat(9).header(2).put("0 0000 00001 0 0").flatMacroblocks(99, 9);
        Path file = Files.write(folder.resolve("two.h263"), bits.bytes());

        Run run = tmndec("play", file, "--headless", "--fps", 1000, "--loop", "--frames", 7, "--filters", "vertical");

        assertThat(run.status()).isZero();
        assertThat(run.out()).containsPattern("frames +7\\b");
    }

    @ParameterizedTest
    @CsvSource({"25, 25", "29.97, 29.97", "30000/1001, 29.97003", "30000:1001, 29.97003", "1/2, 0.5"})
    void takesARateAsANumberOrAFraction(String text, double fps) throws ParseException {
        var arguments = new Arguments(List.of("--fps", text), new Options().addOption(null, "fps", true, null));

        assertThat(arguments.fps()).isCloseTo(fps, within(1e-5));
    }

    @Test
    void damagedClipIsPlayedToItsEndAndCounted() throws IOException {
        Path file = Files.write(
                folder.resolve("cut.h263"),
                Bits.flat(9).predictedPicture(1).skipped(9).bytes());

        Run run = tmndec("play", "--headless", file);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsPattern("frames +2\\b");
        assertThat(run.err()).contains("cut.h263: picture 2 is truncated", "1 of 2 pictures damaged");
    }

    @Test
    void qualityBoundLimitsTheScalingHoweverLateFramesAre() throws IOException {
        try (Clip clip = Clip.bundled()) {
            var maker = new FrameMaker(clip, new Renderer(List.of()), 1);
            for (int frame = 0; frame < 100 && maker.advance() != null; frame++) {
                assertThat(maker.make(1e6).width).isEqualTo(704);
            }
        }
    }
}
