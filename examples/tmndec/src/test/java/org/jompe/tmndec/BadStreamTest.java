package org.jompe.tmndec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.jompe.tmndec.Bits.COLUMNS;
import static org.jompe.tmndec.Bits.MACROBLOCKS;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadStreamTest {
    private static final int FRAME_BYTES = 128 * 96 * 3 / 2;

    private static void assertComplains(byte[] stream, String cause) {
        assertThatIOException()
                .isThrownBy(() -> Clips.yuv(stream))
                .withMessageStartingWith("clip: ")
                .withMessageContaining(cause);
    }

    private static Bits second() {
        return Bits.flat(100).predictedPicture(1);
    }

    private static Bits plus(String rest) {
        return new Bits().header(7).put("001 001 0 0000000000").put(rest);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("(Annex C)", new Bits().header(1).put("0 0000 00001 1")),
                arguments("(Annex E)", new Bits().header(1).put("0 0100")),
                arguments("(Annex G)", new Bits().header(1).put("0 0001")),
                arguments("(Annex M)", plus("1000 010")),
                arguments("(Annex N)", new Bits().extended("0000001000", false)),
                arguments("(Annex O)", plus("1000 011")),
                arguments("(Annex P)", plus("1000 001 10")),
                arguments("(Annex Q)", plus("1000 001 01")),
                arguments("(Annex R)", new Bits().extended("0000000100", false)),
                arguments("(Annex U)", plus("1100")),
                arguments("(Annex V)", plus("1010")),
                arguments("invalid picture size code", Bits.flat(1).header(6)),
                arguments("the quantiser is 0", Bits.flat(1).intraPicture(0)),
                arguments("invalid INTRADC", new Bits().intraPicture(1).flatMacroblocks(1, 0)),
                arguments("picture 2 is damaged at byte 331: invalid MCBPC", second().put(0, 14)),
                arguments("invalid MVD", second().moved("0000000000000")),
                arguments("invalid TCOEF", second().corrected("0000011 1 000000 00000000")),
                arguments("more than 64 coefficients", second().corrected("100 0000011 1 111111 00000001")),
                arguments("8 macroblocks concealed", second().skipped(COLUMNS).gob(2, 1)),
                arguments("data follows its last macroblock", second().skipped(3 * MACROBLOCKS)),
                arguments("no picture of its size comes before it", new Bits().predictedPicture(1)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void namesTheFault(String cause, Bits start) {
        assertComplains(start.skipped(MACROBLOCKS + 1).bytes(), cause);
    }

    @Test
    void namesForeignFiles() {
        byte[] noise = new byte[9 << 20];
        new Random(1).nextBytes(noise);

        assertComplains(new byte[0], "empty");
        assertComplains(new byte[1], "not an H.263 stream");
        assertComplains(noise, "not an H.263 stream");
        assertComplains("\0\0\0\034ftyp3gp4".getBytes(ISO_8859_1), "no index");
        assertComplains("RIFF....AVI ".getBytes(ISO_8859_1), "AVI");
        assertComplains("nut/multimedia".getBytes(ISO_8859_1), "NUT");
        assertComplains(new byte[] {0x1A, 0x45, (byte) 0xDF, (byte) 0xA3}, "its container is Matroska");
    }

    @Test
    void goesOnAtTheNextGobAndShowsThePictureBeforeInBetween() throws IOException {
        Bits bits =
                Bits.flat(100).intraPicture(1).flatMacroblocks(COLUMNS + 3, 50).put("0000001 111");
        byte[] stream = bits.gob(2, 1).flatMacroblocks(4 * COLUMNS, 200).bytes();

        byte[] yuv = Clips.yuv(Clips.of(stream));

        assertThat(IntStream.range(0, 3).map(row -> yuv[FRAME_BYTES + 16 * 128 * row] & 0xFF))
                .containsExactly(50, 100, 200);
        assertComplains(stream, "1 of 2 pictures damaged, 8 macroblocks concealed");
    }

    /** Another size, a mode that is not supported, and a wrong marker. */
    @ParameterizedTest
    @ValueSource(strings = {"10 000 010 1 0000", "10 000 001 1 0100", "11 000 001 1 0000"})
    void oneDamagedHeaderRepeatsThePictureBefore(String type) throws IOException {
        Bits bits = Bits.flat(100)
                .align()
                .put(Bits.START_CODE)
                .put(0, 13)
                .put(type)
                .put("00001 0 0")
                .skipped(MACROBLOCKS);
        byte[] stream = bits.predictedPicture(1).skipped(MACROBLOCKS).bytes();

        assertThat(Clips.yuv(Clips.of(stream))).hasSize(3 * FRAME_BYTES).containsOnly(100);
        assertComplains(stream, "1 of 3 pictures damaged");
    }

    @Test
    void streamThatHasLostItsStartBeginsAtTheNextPicture() throws IOException {
        byte[] stream = new Bits()
                .put(-1, 24)
                .intraPicture(1)
                .flatMacroblocks(MACROBLOCKS, 100)
                .bytes();

        assertThat(Clips.yuv(Clips.of(stream))).hasSize(FRAME_BYTES).containsOnly(100);
        assertComplains(stream, "3 bytes before the first sound picture");
    }

    @Test
    void everyCutInsideAPictureIsNoticed() {
        int firstPicture = Bits.flat(100).bytes().length;
        Bits bits = second();
        for (int row = 0; row < 6; row++) {
            (row == 0 ? bits : bits.gob(row, 9)).corrected("100 0000011 0 000011 00010100 0111 1");
            bits.moved("0010 00011").put("0 0000111 11 10 1 1 0111 0").skipped(COLUMNS - 3);
        }
        byte[] stream = bits.bytes();
        for (int length = firstPicture + 3; length < stream.length; length++) {
            assertComplains(Arrays.copyOf(stream, length), "picture 2 is truncated");
        }
    }

    /** Long vectors in every direction, over every edge, and large coefficients. */
    @Test
    void mutatedStreamsNeverCrash(@TempDir Path folder) throws Exception {
        var random = new Random(263);
        String[] differences = {"1", "010", "011", "0000000000101", "0000000000110", "00000011000"};
        Bits bits = Bits.tiles().predictedPicture(31);
        for (int i = 0; i < MACROBLOCKS; i += 2) {
            bits.moved(differences[random.nextInt(6)] + differences[random.nextInt(6)]);
            bits.corrected("0000011 1").put(random.nextInt(64), 6).put(1 + 2 * random.nextInt(128), 8);
        }

        Fuzz.assertSurvives(Files.write(folder.resolve("tiles.h263"), bits.bytes()));
    }
}
