package org.jompe.tmndec.syntax;

import java.util.List;
import org.jompe.tmndec.container.Ratio;

/**
 * A picture's size. It is coded in whole macroblocks, and cropped to be shown.
 *
 * @param pixelAspect a pixel's width to its height
 */
public record Format(int width, int height, Ratio pixelAspect) {
    static final int MAX_HEIGHT = 1152;
    static final int MAX_MACROBLOCKS = 2048 / 16 * MAX_HEIGHT / 16;

    /** Sub-QCIF, QCIF, CIF, 4CIF and 16CIF. */
    static final List<Format> STANDARD = List.of(
            standard(128, 96), standard(176, 144), standard(352, 288), standard(704, 576), standard(1408, 1152));

    private static Format standard(int width, int height) {
        return new Format(width, height, new Ratio(12, 11));
    }

    public int columns() {
        return (width + 15) / 16;
    }

    public int rows() {
        return (height + 15) / 16;
    }

    public int macroblocks() {
        return columns() * rows();
    }

    int rowsPerGob() {
        return height <= 400 ? 1 : height <= 800 ? 2 : 4;
    }
}
