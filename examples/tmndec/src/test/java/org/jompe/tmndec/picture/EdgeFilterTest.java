package org.jompe.tmndec.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeFilterTest {
    private static final int STRIDE = 8;

    /** Samples lie around black, grey or white, from nearly flat to wholly random. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void agreesWithAnnexJSampleBySample(boolean upper) {
        var random = new Random(1);
        for (int trial = 0; trial < 20_000; trial++) {
            int centre = 128 * random.nextInt(3);
            int spread = 2 << random.nextInt(8);
            int strength = random.nextInt(1, 13);
            byte[] samples = new byte[4 * STRIDE];
            for (int i = 0; i < samples.length; i++) {
                samples[i] = clip(centre + random.nextInt(-spread, spread));
            }
            byte[] expected = samples.clone();

            if (upper) {
                EdgeFilter.filterUpper(samples, 2 * STRIDE, STRIDE, strength);
            } else {
                EdgeFilter.filterLeft(samples, 2, STRIDE, strength);
            }

            for (int i = 0; i < (upper ? 8 : 4); i++) {
                filter(expected, upper ? i : i * STRIDE, upper ? STRIDE : 1, strength);
            }
            assertThat(samples).isEqualTo(expected);
        }
    }

    private static void filter(byte[] samples, int at, int across, int strength) {
        int a = samples[at] & 0xFF;
        int b = samples[at + across] & 0xFF;
        int c = samples[at + 2 * across] & 0xFF;
        int d = samples[at + 3 * across] & 0xFF;
        int step = (a - 4 * b + 4 * c - d) / 8;
        int inner = Integer.signum(step) * Math.max(0, Math.abs(step) - Math.max(0, 2 * (Math.abs(step) - strength)));
        int limit = Math.abs(inner / 2);
        int outer = Math.max(-limit, Math.min(limit, (a - d) / 4));
        samples[at] = (byte) (a - outer);
        samples[at + across] = clip(b + inner);
        samples[at + 2 * across] = clip(c - inner);
        samples[at + 3 * across] = (byte) (d + outer);
    }

    private static byte clip(int sample) {
        return (byte) Math.max(0, Math.min(255, sample));
    }
}
