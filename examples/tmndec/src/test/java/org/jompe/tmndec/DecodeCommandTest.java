package org.jompe.tmndec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jompe.tmndec.Run.tmndec;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import javax.imageio.ImageIO;
import org.jompe.tmndec.display.Renderer;
import org.jompe.tmndec.picture.Frame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DecodeCommandTest {
    private static final int FRAME_BYTES = 128 * 96 * 3 / 2;

    @TempDir
    Path folder;

    private Path input;
    private Path output;

    @BeforeEach
    void writeInput() throws IOException {
        input = Files.write(folder.resolve("in.h263"), Bits.flat(100).bytes());
        output = folder.resolve("out.yuv");
    }

    private static void assertFails(Run run, int status, String cause) {
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).startsWith("tmndec: ").contains(cause);
    }

    @Test
    void writesQuietlyAndReplacesEarlierOutput() throws IOException {
        Files.writeString(output, "earlier");

        assertThat(tmndec("decode", input, "-o", output)).isEqualTo(new Run(0, "", ""));
        assertThat(Files.readAllBytes(output)).hasSize(FRAME_BYTES).containsOnly(100);
        assertThat(folder.toFile().list()).containsOnly("in.h263", "out.yuv");
    }

    @Test
    void replacesAnotherKindOfFileOnlyByForce() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");

        assertFails(tmndec("decode", input, "-o", notes), 2, "--force");
        assertThat(notes).hasContent("mine");
        assertThat(tmndec("decode", input, "-o", notes, "--force").status()).isZero();
        assertThat(notes).hasSize(FRAME_BYTES);
    }

    @Test
    void refusalLeavesTheOutputAloneAndKeepsWholePicturesBesideIt() throws IOException {
        Files.write(
                input,
                Bits.flat(100)
                        .header(1)
                        .put("1 0001 00001 0")
                        .header(1)
                        .put("1 0001 00001 0")
                        .bytes());
        Files.writeString(output, "earlier");
        Path taken = Files.writeString(folder.resolve("out.yuv.partial"), "mine");

        assertFails(tmndec("decode", input, "-o", output), 1, "out.yuv.partial2");
        assertThat(output).hasContent("earlier");
        assertThat(taken).hasContent("mine");
        assertThat(folder.resolve("out.yuv.partial2")).hasSize(2 * FRAME_BYTES);
    }

    @Test
    void failureBeforeTheFirstPictureLeavesNothing() throws IOException {
        Files.writeString(input, "text");

        assertFails(tmndec("decode", input, "-o", output), 1, "in.h263: not an H.263 stream");
        assertFails(tmndec("decode", folder.resolve("absent"), "-o", output), 1, "absent: no such file");
        assertFails(tmndec("decode", folder, "-o", output), 1, folder.toString());
        assertFails(tmndec("decode", input, "-o", folder), 1, folder.toString());
        assertFails(tmndec("decode", input, "-o", folder.resolve("absent/out.yuv")), 1, "out.yuv: no such file");
        assertThat(folder.toFile().list()).containsOnly("in.h263");
    }

    @Test
    void damageIsCountedAndEveryPictureWritten() throws IOException {
        Files.write(input, Bits.flat(100).predictedPicture(1).skipped(9).bytes());

        assertFails(tmndec("decode", input, "-o", output), 1, "1 of 2 pictures damaged, 39 macroblocks concealed");
        assertThat(Files.readAllBytes(output)).hasSize(2 * FRAME_BYTES).containsOnly(100);
    }

    @Test
    void writesY4m() throws IOException {
        Path y4m = folder.resolve("out.y4m");

        assertThat(tmndec("decode", input, "-o", y4m).status()).isZero();
        assertThat(y4m)
                .hasContent("YUV4MPEG2 W128 H96 F30000:1001 Ip A12:11 C420jpeg\nFRAME\n" + "d".repeat(FRAME_BYTES));
    }

    @Test
    void writesNumberedPngFilesAndKeepsExistingOnes() throws IOException {
        Files.write(
                input,
                Bits.flat(255).predictedPicture(1).skipped(Bits.MACROBLOCKS).bytes());
        Path pattern = folder.resolve("100%-%03d.png");

        assertThat(tmndec("decode", input, "-o", pattern)).isEqualTo(new Run(0, "", ""));
        assertThat(ImageIO.read(folder.resolve("100%-002.png").toFile()).getRGB(127, 95))
                .isEqualTo(0xFF828282);
        assertFails(tmndec("decode", input, "-o", pattern), 2, "001.png exists; --force replaces it");
        assertFails(tmndec("decode", input, "-o", folder.resolve("one.png")), 2, "%04d");
    }

    @Test
    void eachPngFileHoldsItsOwnPicture() throws IOException {
        var stream = new ByteArrayOutputStream();
        for (int number = 1; number <= 20; number++) {
            stream.write(Bits.flat(10 * number).bytes());
        }
        Files.write(input, stream.toByteArray());

        assertThat(tmndec("decode", input, "-o", folder.resolve("%d.png"))).isEqualTo(new Run(0, "", ""));

        for (int number = 1; number <= 20; number++) {
            Frame alone = Clips.lastFrame(Bits.flat(10 * number).bytes());
            int colour = ImageIO.read(folder.resolve(number + ".png").toFile()).getRGB(0, 0) & 0xFFFFFF;
            assertThat(colour).isEqualTo(new Renderer(List.of()).render(alone, 1).pixels[0]);
        }
    }

    @Test
    void mentionsAChangeOfSize() throws IOException {
        Files.write(
                input,
                Bits.flat(9)
                        .header(2)
                        .put("0 0000 00001 0 0")
                        .flatMacroblocks(99, 9)
                        .bytes());

        Run run = tmndec("decode", input, "-o", output);

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("size changes");
        assertFails(tmndec("decode", input, "-o", folder.resolve("out.y4m")), 1, "Y4M cannot hold");
    }

    @Test
    void wrongUsageIsStatus2() {
        assertFails(tmndec(), 2, "subcommand");
        assertFails(tmndec("decode", input), 2, "--output");
        assertFails(tmndec("decode", "-o", output), 2, "FILE");
        assertFails(tmndec("decode", input, input, "-o", output), 2, "one FILE");
        assertFails(tmndec("decode", input, "-o", output, "-o", output), 2, "twice");
        assertFails(tmndec("decode", input, "-o", folder.resolve("new.MP4")), 2, "--format");
        assertFails(tmndec("decode", input, "-o", folder + "/new/"), 2, "must be a file");
        assertFails(tmndec("play", "--fast"), 2, "--fast");
        assertFails(tmndec("play", "--filters", "all"), 2, "--filters");
        for (String rate : new String[] {"fast", "0", "NaN", "30/0", "0/0", "30/", "1/2/3", "29,97", "30f"}) {
            assertFails(tmndec("play", "--fps", rate), 2, "--fps");
        }
        assertFails(tmndec("play", "--frames", "0"), 2, "--frames");
        assertFails(tmndec("play", "--loop", "-"), 2, "--loop");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void neverWritesOverTheInput() throws Exception {
        Path link = Files.createSymbolicLink(output, input);

        assertFails(tmndec("decode", input, "-o", input, "--force"), 2, "is the input");
        assertFails(tmndec("decode", input, "-o", link), 2, "is the input");
        ProcessBuilder redirected = Processes.tmndec("decode", "-", "-o", "-").redirectInput(input.toFile());
        assertThat(redirected
                        .redirectOutput(Redirect.appendTo(input.toFile()))
                        .start()
                        .waitFor())
                .isEqualTo(2);
        assertThat(input).hasBinaryContent(Bits.flat(100).bytes());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void writesThroughALinkAndKeepsPermissions() throws IOException {
        Path target = folder.resolve("target.yuv");
        Files.createSymbolicLink(output, target.getFileName());
        assertThat(tmndec("decode", input, "-o", output).status()).isZero();
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-------"));

        assertThat(tmndec("decode", input, "-o", output).status()).isZero();

        assertThat(output).isSymbolicLink().hasSize(FRAME_BYTES);
        assertThat(Files.getPosixFilePermissions(target)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void writesIntoAFifoWithoutReplacingIt() throws Exception {
        assertThat(new ProcessBuilder("mkfifo", output.toString()).start().waitFor())
                .isZero();
        Process reader = new ProcessBuilder("cat", output.toString()).start();

        assertThat(tmndec("decode", input, "-o", output).status()).isZero();

        assertThat(Files.isRegularFile(output)).isFalse();
        assertThat(reader.getInputStream().readAllBytes()).hasSize(FRAME_BYTES);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void closedPipeEndsQuietly() throws Exception {
        Files.write(input, Clips.bundled());
        Process process =
                Processes.tmndec("decode", input.toString(), "-o", "-").start();

        assertThat(process.getInputStream().readNBytes(100)).hasSize(100);
        process.getInputStream().close();

        assertThat(Processes.stderr(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }
}
