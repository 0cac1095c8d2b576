package org.jompe.tmndec.picture;

import static org.jompe.tmndec.picture.Lanes.load;
import static org.jompe.tmndec.picture.Lanes.store;

import org.jompe.tmndec.syntax.Header;
import org.jompe.tmndec.syntax.Mode;
import org.jompe.tmndec.syntax.ParsedPicture;

/**
 * Overlapped compensation (Annex F). Each luma sample blends three predictions: by its block's own vector, by that of
 * the nearer block above or below, and by that of the nearer block to the left or right.
 *
 * <p>In eighths, the block's own prediction weighs 4 and each neighbour's 1. Each neighbour has one more eighth near
 * its own edge, which elsewhere goes to the block.
 */
final class Overlap {
    /** For each line, the samples in which the neighbour above or below has its extra eighth. */
    private static final long[] NEAR_TOP_OR_BOTTOM = {-1, 0x0000_FFFF_FFFF_0000L, 0, 0, 0, 0, 0x0000_FFFF_FFFF_0000L, -1
    };

    private static final long OUTER_COLUMNS = 0xFF00_0000_0000_00FFL;
    private static final long OUTER_PAIRS = 0xFFFF_0000_0000_FFFFL;
    private static final long LEFT_HALF = 0xFFFF_FFFFL;
    private static final int BLOCK = 64;

    private final Interpolator interpolator;

    /** The block's own prediction, and then those by its four neighbours' vectors. */
    private final byte[] predictions = new byte[5 * BLOCK];

    Overlap(Interpolator interpolator) {
        this.interpolator = interpolator;
    }

    /** Predicts the luma of an inter macroblock, where {@code target} so far holds a copy of the reference. */
    void predict(Header header, ParsedPicture picture, int column, int row, Plane reference, Plane target) {
        int columns = header.format().columns();
        int macroblock = row * columns + column;
        boolean sliced = header.has(Mode.SLICES);
        int over = lender(picture, sliced, macroblock, macroblock - columns);
        int before = lender(picture, sliced, macroblock, column > 0 ? macroblock - 1 : -1);
        int after = lender(picture, sliced, macroblock, column + 1 < columns ? macroblock + 1 : -1);
        for (int block = 0; block < 4; block++) {
            boolean upper = block < 2;
            boolean first = block % 2 == 0;
            int own = picture.vector(macroblock, block);
            int above = borrow(picture, upper ? over : macroblock, block ^ 2, own);
            int below = upper ? picture.vector(macroblock, block ^ 2) : own;
            int left = borrow(picture, first ? before : macroblock, block ^ 1, own);
            int right = borrow(picture, first ? macroblock : after, block ^ 1, own);
            if ((own | above | below | left | right) != 0) {
                int x = 16 * column + 8 * (block % 2);
                int y = 16 * row + 8 * (block / 2);
                interpolator.predict(reference, x, y, 8, own, predictions, 0, 8);
                blend(
                        fetch(reference, x, y, above, own, 1),
                        fetch(reference, x, y, below, own, 2),
                        fetch(reference, x, y, left, own, 3),
                        fetch(reference, x, y, right, own, 4),
                        target,
                        target.at(x, y));
            }
        }
    }

    /** Returns the neighbour, or -1 if it lends no vectors: it is intra, or outside the picture or the slice. */
    private static int lender(ParsedPicture picture, boolean sliced, int macroblock, int neighbour) {
        boolean lends = neighbour >= 0
                && !picture.isIntra(neighbour)
                && (!sliced || picture.inSameSegment(macroblock, neighbour));
        return lends ? neighbour : -1;
    }

    private static int borrow(ParsedPicture picture, int lender, int block, int own) {
        return lender < 0 ? own : picture.vector(lender, block);
    }

    /** Returns where the prediction by a neighbour's vector is. Most often it is the block's own. */
    private int fetch(Plane reference, int x, int y, int vector, int own, int place) {
        if (vector == own) {
            return 0;
        }
        interpolator.predict(reference, x, y, 8, vector, predictions, place * BLOCK, 8);
        return place * BLOCK;
    }

    private void blend(int above, int below, int left, int right, Plane target, int at) {
        for (int line = 0; line < 8; line++) {
            long own = load(predictions, 8 * line);
            long vertical = load(predictions, (line < 4 ? above : below) + 8 * line);
            long horizontal =
                    select(LEFT_HALF, load(predictions, left + 8 * line), load(predictions, right + 8 * line));
            long a = select(NEAR_TOP_OR_BOTTOM[line], vertical, own);
            long b = select(line == 0 || line == 7 ? OUTER_COLUMNS : OUTER_PAIRS, horizontal, own);
            long even = weigh(own, vertical, horizontal, a, b);
            long odd = weigh(own >>> 8, vertical >>> 8, horizontal >>> 8, a >>> 8, b >>> 8);
            store(target.samples, at + line * target.stride, even | odd << 8);
        }
    }

    private static long select(long mask, long inside, long outside) {
        return (inside & mask) | (outside & ~mask);
    }

    /** {@code (4 own + a + b + c + d + 4) / 8} in every second lane. */
    private static long weigh(long own, long a, long b, long c, long d) {
        long others = WideLanes.even(a) + WideLanes.even(b) + WideLanes.even(c) + WideLanes.even(d);
        return WideLanes.even((4 * WideLanes.even(own) + others + 4 * WideLanes.EACH) >>> 3);
    }
}
