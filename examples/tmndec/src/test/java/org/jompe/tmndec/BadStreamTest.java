package org.jompe.tmndec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.jompe.tmndec.Bits.COLUMNS;
import static org.jompe.tmndec.Bits.MACROBLOCKS;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadStreamTest {
    private static void assertRefused(byte[] stream, String cause) {
        assertThatExceptionOfType(FileFailure.class)
                .isThrownBy(() -> Clips.lastFrame(stream))
                .withMessageStartingWith("clip: ")
                .withMessageContaining(cause);
    }

    private static Bits second() {
        return Bits.flat(100).predictedPicture(1);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("H.263+ (PLUSPTYPE)", new Bits().header(7)),
                arguments("(Annex D)", new Bits().header(1).put("0 1000")),
                arguments("(Annex E)", new Bits().header(1).put("0 0100")),
                arguments("(Annex F)", new Bits().header(1).put("0 0010")),
                arguments("(Annex G)", new Bits().header(1).put("0 0001")),
                arguments("(Annex C)", new Bits().header(1).put("0 0000 00001 1")),
                arguments("four motion vectors", second().put("0 010")),
                arguments("invalid picture size code 6", new Bits().header(6)),
                arguments("the quantiser is 0", new Bits().intraPicture(0)),
                arguments("invalid INTRADC", new Bits().intraPicture(1).flatMacroblocks(1, 0)),
                arguments("picture 2 is damaged at byte 331: invalid MCBPC", second().put(0, 14)),
                arguments("invalid MVD", second().moved("0000000000000")),
                arguments("invalid TCOEF", second().corrected("0000011 1 000000 00000000")),
                arguments("more than 64 coefficients", second().corrected("100 0000011 1 111111 00000001")),
                arguments("GOB 1 is missing", second().skipped(COLUMNS).gob(2, 1)),
                arguments("data follows its last macroblock", second().skipped(3 * MACROBLOCKS)),
                arguments("no picture of its size comes before it", new Bits().predictedPicture(1)),
                arguments(
                        "no picture of its size",
                        Bits.flat(1).header(2).put("1 0000 00001 0 0").skipped(50)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void namesTheFault(String cause, Bits start) {
        assertRefused(start.skipped(MACROBLOCKS + 1).bytes(), cause);
    }

    @Test
    void namesForeignFiles() {
        assertRefused(new byte[0], "empty");
        assertRefused(new byte[1], "not a raw H.263 stream");
        assertRefused(new byte[100_000], "not a raw H.263 stream");
        assertRefused("Dear reader,\n".getBytes(ISO_8859_1), "not a raw H.263 stream");
        assertRefused("\0\0\0\034ftyp3gp4".getBytes(ISO_8859_1), "3GP and MP4 containers are not supported");
    }

    @Test
    void refusesAnEndlessPicture() {
        assertRefused(Arrays.copyOf(Bits.flat(100).bytes(), 17 << 20), "longer than 16 MiB");
    }

    @Test
    void everyCutInsideAPictureIsATruncation() {
        int firstPicture = Bits.flat(100).bytes().length;
        Bits bits = second();
        for (int row = 0; row < 6; row++) {
            (row == 0 ? bits : bits.gob(row, 9)).corrected("100 0000011 0 000011 00010100 0111 1");
            bits.moved("0010 00011").put("0 0000111 11 10 1 1 0111 0").skipped(COLUMNS - 3);
        }
        byte[] stream = bits.bytes();
        for (int length = 3; length < stream.length; length++) {
            // The first two bytes of a start code are as good as stuffing.
            if (length < firstPicture || length > firstPicture + 2) {
                assertRefused(Arrays.copyOf(stream, length), "truncated");
            }
        }
    }

    @Test
    void mutatedStreamsDecodeOrFailInOneLine() throws IOException {
        byte[] bundled = Clips.bundled();
        var random = new Random(263);
        int refused = 0;
        for (int run = 0; run < 500; run++) {
            byte[] stream = run % 2 == 0 ? Arrays.copyOf(bundled, 1 + random.nextInt(24_000)) : movingTiles(random);
            for (int edits = random.nextInt(4); edits > 0; edits--) {
                mutate(stream, random);
            }
            try {
                Clips.lastFrame(stream);
            } catch (FileFailure failure) {
                assertThat(failure.getMessage()).hasLineCount(1);
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 480);
    }

    /** Long vectors in every direction, over every edge, and large coefficients. */
    private static byte[] movingTiles(Random random) {
        String[] differences = {"1", "010", "011", "0000000000101", "0000000000110", "00000011000"};
        Bits bits = Bits.tiles().predictedPicture(31);
        for (int i = 0; i < MACROBLOCKS; i += 2) {
            bits.moved(differences[random.nextInt(6)] + differences[random.nextInt(6)]);
            bits.corrected("0000011 1").put(random.nextInt(64), 6).put(1 + 2 * random.nextInt(128), 8);
        }
        return bits.bytes();
    }

    private static void mutate(byte[] stream, Random random) {
        int at = random.nextInt(random.nextInt(4) == 0 ? Math.min(8, stream.length) : stream.length);
        int length = random.nextInt(Math.min(40, stream.length - at));
        switch (random.nextInt(3)) {
            case 0 -> stream[at] ^= (byte) (1 << random.nextInt(8));
            case 1 -> Arrays.fill(stream, at, at + length, (byte) -random.nextInt(2));
            default -> System.arraycopy(stream, random.nextInt(stream.length - length), stream, at, length);
        }
    }
}
