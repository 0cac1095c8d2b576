package org.jompe.tmndec.syntax;

import java.util.List;

/** A picture size, in luma samples. */
public record Format(int width, int height) {
    /** Sub-QCIF, QCIF, CIF, 4CIF and 16CIF, in the order of their codes. */
    public static final List<Format> STANDARD = List.of(
            new Format(128, 96),
            new Format(176, 144),
            new Format(352, 288),
            new Format(704, 576),
            new Format(1408, 1152));

    /** Macroblocks across. */
    public int columns() {
        return width / 16;
    }

    /** Macroblocks down. */
    public int rows() {
        return height / 16;
    }

    int rowsPerGob() {
        return height <= 400 ? 1 : height <= 800 ? 2 : 4;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
