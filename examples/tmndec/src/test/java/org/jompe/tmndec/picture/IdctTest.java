package org.jompe.tmndec.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jompe.tmndec.syntax.Coefficient;
import org.jompe.tmndec.syntax.Scans;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdctTest {
    private static final int BLOCKS = 10_000;

    /** At 8 x frequency + sample. */
    private static final double[] BASIS = IntStream.range(0, 64)
            .mapToDouble(i -> (i < 8 ? Math.sqrt(0.125) : 0.5) * Math.cos((2 * (i % 8) + 1) * (i >> 3) * Math.PI / 16))
            .toArray();

    private final Idct idct = new Idct();
    private int seed = 1;

    /** Annex A, which is IEEE 1180. Its limits allow thousands of errors of 1; here only a tie may round otherwise. */
    @ParameterizedTest
    @CsvSource({"256, 255, 1", "5, 5, 1", "300, 300, 1", "256, 255, -1", "5, 5, -1", "300, 300, -1"})
    void meetsAnnexA(int low, int high, int sign) {
        int errors = 0;
        for (int block = 0; block < BLOCKS; block++) {
            int[] samples =
                    IntStream.range(0, 64).map(i -> sign * random(low, high)).toArray();
            int[] spectrum = round(transform(samples, (to, from) -> 8 * to + from), -2048, 2047);
            int[] expected = inverse(spectrum);
            int[] actual = residual(spectrum);
            for (int i = 0; i < 64; i++) {
                errors += (actual[i] - expected[i]) * (actual[i] - expected[i]);
            }
        }
        assertThat(errors).as("sum of squared errors").isLessThan(4);
    }

    @Test
    void singleCoefficientsGiveTheirCosines() {
        for (int position = 0; position < 64; position++) {
            for (int value : new int[] {0, 3, -93, 2047, -2047}) {
                int[] spectrum = new int[64];
                spectrum[position] = value;
                assertThat(residual(spectrum)).as("%d at %d", value, position).isEqualTo(inverse(spectrum));
            }
        }
    }

    @Test
    void largestSumsDoNotSpillIntoNeighbours() {
        for (int peak = 0; peak < 128; peak++) {
            int[] spectrum = new int[64];
            for (int i = 0; i < 64; i++) {
                double weight = BASIS[i / 8 * 8 + peak / 8 % 8] * BASIS[i % 8 * 8 + peak % 8];
                spectrum[i] = (weight > 0) == (peak < 64) ? 2047 : -2048;
            }
            assertThat(residual(spectrum)).isEqualTo(inverse(spectrum));
        }
    }

    @Test
    void blocksOfAFullBatchDoNotMix() {
        var expected = IntStream.builder();
        int blocks = 0;
        for (; idct.hasRoomFor(1); blocks++) {
            int[] spectrum = IntStream.range(0, 64).map(i -> random(99, 99)).toArray();
            load(spectrum, 64 * blocks);
            Arrays.stream(inverse(spectrum)).forEach(sample -> expected.add(Math.max(0, sample)));
        }
        byte[] samples = new byte[64 * blocks];

        idct.addTo(samples);

        assertThat(IntStream.range(0, samples.length)
                        .map(i -> samples[i] & 0xFF)
                        .toArray())
                .isEqualTo(expected.build().toArray());
    }

    @Test
    void flatBlocksGiveWhatTheTransformWould() {
        byte[] prediction = new byte[64];
        for (int dc = -2048; dc < 2048; dc++) {
            for (int i = 0; i < 64; i++) {
                prediction[i] = (byte) random(0, 255);
            }
            byte[] transformed = prediction.clone();
            load(Arrays.copyOf(new int[] {dc}, 64), 0);
            idct.addTo(transformed);

            Idct.addFlat(dc, prediction, 0, 8);

            assertThat(prediction).as("DC of %d", dc).isEqualTo(transformed);
        }
    }

    private int random(int low, int high) {
        seed = 1103515245 * seed + 12345;
        return (int) ((seed & 0x7FFFFFFE) / 2147483647.0 * (low + high + 1)) - low;
    }

    /** Added to black, the positive samples show; added to white, the negative ones. */
    private int[] residual(int[] spectrum) {
        byte[] samples = new byte[128];
        Arrays.fill(samples, 64, 128, (byte) 255);
        load(spectrum, 0);
        load(spectrum, 64);
        idct.addTo(samples);
        return IntStream.range(0, 64)
                .map(i -> (samples[i] & 0xFF) + (samples[64 + i] & 0xFF) - 255)
                .toArray();
    }

    private void load(int[] spectrum, int corner) {
        int[] coefficients = IntStream.range(0, 64)
                .filter(i -> i == 0 || spectrum[i] != 0)
                .map(i -> Coefficient.of(spectrum[i], Scans.place(i)))
                .toArray();
        coefficients[coefficients.length - 1] = Coefficient.asLast(coefficients[coefficients.length - 1]);
        idct.place(corner, 8);
        idct.load(coefficients, 0, coefficients.length);
    }

    private static int[] inverse(int[] spectrum) {
        return round(transform(spectrum, (to, from) -> 8 * from + to), -255, 255);
    }

    private static double[] transform(int[] block, IntBinaryOperator basis) {
        double[] values = Arrays.stream(block).asDoubleStream().toArray();
        for (int pass = 0; pass < 2; pass++) {
            double[] transposed = new double[64];
            for (int i = 0; i < 64; i++) {
                for (int from = 0; from < 8; from++) {
                    transposed[i] += values[i % 8 * 8 + from] * BASIS[basis.applyAsInt(i / 8, from)];
                }
            }
            values = transposed;
        }
        return values;
    }

    private static int[] round(double[] values, int min, int max) {
        return Arrays.stream(values)
                .mapToInt(value -> (int) Math.max(min, Math.min(max, Math.rint(value))))
                .toArray();
    }
}
