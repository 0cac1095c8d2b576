package org.jompe.tmndec.picture;

import org.jompe.tmndec.syntax.Header;
import org.jompe.tmndec.syntax.Mode;
import org.jompe.tmndec.syntax.ParsedPicture;
import org.jompe.tmndec.syntax.Quantisers;

/**
 * The filter of Annex J, which smooths the two samples on either side of each block's edge. All horizontal edges come
 * before any vertical one, and within either pass no two edges share a sample.
 */
final class Deblocking {
    /** For each quantiser from 0. */
    private static final byte[] STRENGTHS = {
        0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12, 12
    };

    private Deblocking() {}

    /** Filters the upper edge of every block in a row of macroblocks, or else the left edge. */
    static void filterRow(Header header, ParsedPicture picture, Frame frame, int row, boolean upper) {
        boolean modified = header.has(Mode.MODIFIED_QUANTISATION);
        int columns = header.format().columns();
        for (int column = 0; column < columns; column++) {
            int macroblock = row * columns + column;
            int own = picture.quantiser(macroblock);
            if (own != 0) {
                filterEdge(frame.luma, 16 * column + (upper ? 0 : 8), 16 * row + (upper ? 8 : 0), 16, upper, own);
            }
            if ((upper ? row : column) == 0) {
                continue;
            }
            int shared = own != 0 ? own : picture.quantiser(macroblock - (upper ? columns : 1));
            if (shared != 0) {
                int chroma = Quantisers.forChroma(shared, modified);
                filterEdge(frame.luma, 16 * column, 16 * row, 16, upper, shared);
                filterEdge(frame.cb, 8 * column, 8 * row, 8, upper, chroma);
                filterEdge(frame.cr, 8 * column, 8 * row, 8, upper, chroma);
            }
        }
    }

    /** The edge lies above or to the left of the samples from (x, y) on. */
    private static void filterEdge(Plane plane, int x, int y, int length, boolean upper, int quantiser) {
        for (int along = 0; along < length; along += upper ? 8 : 4) {
            if (upper) {
                EdgeFilter.filterUpper(plane.samples, plane.at(x + along, y), plane.stride, STRENGTHS[quantiser]);
            } else {
                EdgeFilter.filterLeft(plane.samples, plane.at(x, y + along), plane.stride, STRENGTHS[quantiser]);
            }
        }
    }
}
