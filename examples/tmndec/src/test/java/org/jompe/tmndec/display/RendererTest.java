package org.jompe.tmndec.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jompe.tmndec.picture.Frame;
import org.jompe.tmndec.picture.Plane;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RendererTest {
    /** Random samples from a few levels, so that neighbours are often equal, near, or just too far apart. */
    private static Frame banded(int width, int height) {
        int[] levels = {0, 1, 7, 8, 9, 121, 127, 128, 129, 135, 247, 248, 255};
        var random = new Random(1);
        var frame = new Frame(width, height);
        byte[] samples = frame.luma.samples;
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) levels[random.nextInt(levels.length)];
        }
        return frame;
    }

    private static int sample(Plane plane, int x, int y) {
        return plane.samples[plane.at(x, y)] & 0xFF;
    }

    @ParameterizedTest
    @CsvSource({
        "16, 128, 128, 0x000000",
        "235, 128, 128, 0xFFFFFF",
        "126, 128, 128, 0x808080",
        "81, 90, 240, 0xFF0000",
        "41, 240, 110, 0x0000FF",
        "0, 0, 0, 0x008700",
        "255, 255, 255, 0xFF7DFF"
    })
    void convertsColours(int luma, int cb, int cr, int rgb) {
        var frame = new Frame(16, 16);
        byte[] samples = frame.luma.samples;
        Arrays.fill(samples, (byte) cr);
        Arrays.fill(samples, 0, frame.cr.at(0, 0), (byte) cb);
        Arrays.fill(samples, 0, frame.cb.at(0, 0), (byte) luma);

        assertThat(new Renderer(List.of()).render(frame, 1).pixels).containsOnly(rgb);
    }

    @ParameterizedTest
    @EnumSource
    void filtersFollowTheirDefinition(Filter filter) {
        Frame source = banded(174, 144);
        Frame target = new Frame(174, 144);

        filter.apply(source, target);

        assertFiltered(source.luma, target.luma, filter);
        assertFiltered(source.cb, target.cb, filter);
        assertFiltered(source.cr, target.cr, filter);
        assertThat(target.bytes()).isNotEqualTo(source.bytes());
    }

    private static void assertFiltered(Plane source, Plane target, Filter filter) {
        int across = filter == Filter.HORIZONTAL ? 1 : 0;
        for (int y = 0; y < source.height; y++) {
            for (int x = 0; x < source.width; x++) {
                int expected = sample(source, x, y);
                if (x > 0 && y > 0 && x < source.width - 1 && y < source.height - 1) {
                    int before = sample(source, x - across, y - 1 + across);
                    int after = sample(source, x + across, y + 1 - across);
                    if ((expected == before || expected == after) && Math.abs(before - after) < 8) {
                        expected = (before + after + 1) / 2;
                    }
                }
                assertThat(sample(target, x, y)).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void scalingSubsamplesAndLeavesTheFrameAlone(int scaling) {
        Frame frame = banded(128, 96);
        Image full = new Renderer(List.of()).render(frame, 1);

        Image small = new Renderer(List.of()).render(frame, scaling);
        Image filtered = new Renderer(List.of(Filter.values())).render(frame, scaling);

        assertThat(small.width).isEqualTo(2 * (64 / scaling));
        assertThat(small.height).isEqualTo(2 * (48 / scaling));
        assertThat(small.pixels[4 * small.width + 6]).isEqualTo(full.pixels[(4 * 128 + 6) * scaling]);
        assertThat(filtered.pixels).isNotEqualTo(small.pixels);
        assertThat(frame.bytes()).isEqualTo(banded(128, 96).bytes());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8})
    void smallestPictureIsStillShown(int scaling) {
        assertThat(new Renderer(List.of(Filter.values())).render(Frame.grey(4, 4), scaling).pixels)
                .containsOnly(0x828282);
    }
}
