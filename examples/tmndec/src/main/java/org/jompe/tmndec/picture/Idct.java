package org.jompe.tmndec.picture;

import java.util.Arrays;
import org.jompe.tmndec.syntax.Coefficient;
import org.jompe.tmndec.syntax.Scans;

/**
 * The inverse transform, in double precision, added to the prediction. One instance serves one thread at a time.
 *
 * <p>Blocks are transformed in batches, with an array for each of the 64 positions and an element of it for each block.
 * Every step is then a loop over blocks, which runs as SIMD instructions, and neither pass needs a transposition.
 */
final class Idct {
    /** Enough to pay for starting each loop, and few enough for a cache of 32 KB. */
    private static final int BATCH = 54;

    private static final double[] ZEROS = new double[BATCH];

    /** For each {@link Coefficient#place}. */
    private static final double[] SCALES = new double[64];

    static {
        for (int position = 0; position < 64; position++) {
            SCALES[Scans.place(position)] = Butterflies.scale(position / 8) * Butterflies.scale(position % 8) / 8;
        }
    }

    /** By vertical frequency, horizontal frequency and block. All are zero between batches. */
    private final double[][][] values = new double[8][8][BATCH];

    /** The same arrays, by {@link Coefficient#place}. */
    private final double[][] valuesByPlace = new double[64][];

    private final int[] corners = new int[BATCH];
    private final int[] strides = new int[BATCH];
    private int placed;
    private int count;

    Idct() {
        Arrays.setAll(valuesByPlace, place -> {
            int position = Scans.position(Scans.ZIGZAG, place);
            return values[position / 8][position % 8];
        });
    }

    /** Adds a block that has only a DC coefficient. It needs no transform, and so no place in a batch. */
    static void addFlat(int dc, byte[] samples, int corner, int stride) {
        long residual = (long) Math.rint(dc / 8.0) * WideLanes.EACH;
        for (int y = 0; y < 8; y++) {
            add(samples, corner + y * stride, residual, residual);
        }
    }

    boolean hasRoomFor(int blocks) {
        return count + blocks <= BATCH;
    }

    /** Says where the next block's top left sample is, and how far apart its lines are. */
    void place(int corner, int stride) {
        corners[placed] = corner;
        strides[placed++] = stride;
    }

    /** Takes the coefficients of the blocks just placed. One loop serves them all, so no branch hangs on their lengths. */
    void load(int[] coefficients, int from, int to) {
        double[][] valuesByPlace = this.valuesByPlace;
        int block = count;
        for (int i = from; i < to; i++) {
            int coefficient = coefficients[i];
            int place = Coefficient.place(coefficient);
            valuesByPlace[place][block] = Coefficient.value(coefficient) * SCALES[place];
            block += Coefficient.blocksEnded(coefficient);
        }
        count = block;
    }

    /** Transforms the batch, adds it to the samples, and starts the next. */
    void addTo(byte[] samples) {
        if (count == 0) {
            return;
        }
        for (int x = 0; x < 8; x++) {
            transformColumn(x);
        }
        for (int y = 0; y < 4; y++) {
            finishLine(values[2 * y], y, samples);
            finishLine(values[2 * y + 1], 7 - y, samples);
        }
        placed = count = 0;
    }

    /** Leaves the lines in the order 0, 7, 1, 6, 2, 5, 3, 4. */
    private void transformColumn(int x) {
        double[][][] lines = values;
        Butterflies.even(lines[0][x], lines[2][x], lines[4][x], lines[6][x], count);
        Butterflies.odd(lines[1][x], lines[3][x], lines[5][x], lines[7][x], count);
        Butterflies.join(lines[0][x], lines[1][x], lines[2][x], lines[3][x], count);
        Butterflies.join(lines[4][x], lines[5][x], lines[6][x], lines[7][x], count);
    }

    private void finishLine(double[][] line, int y, byte[] samples) {
        Butterflies.even(line[0], line[2], line[4], line[6], count);
        Butterflies.odd(line[1], line[3], line[5], line[7], count);
        Butterflies.joinInPairs(line[0], line[1], line[4], line[5], count);
        Butterflies.joinInPairs(line[2], line[3], line[6], line[7], count);
        addLine(samples, y, line[0], line[2], line[3], line[1]);
        for (double[] used : line) {
            System.arraycopy(ZEROS, 0, used, 0, count);
        }
    }

    /** Adds a line of every block, given as pairs of columns, to four even samples at a time and four odd ones. */
    private void addLine(byte[] samples, int y, double[] x02, double[] x13, double[] x46, double[] x57) {
        int[] corners = this.corners;
        int[] strides = this.strides;
        for (int block = 0, blocks = count; block < blocks; block++) {
            int at = corners[block] + y * strides[block];
            // 64 coefficients within 2048 give samples within 14,300, which fit their lanes.
            add(samples, at, Butterflies.lanes(x02[block], x46[block]), Butterflies.lanes(x13[block], x57[block]));
        }
    }

    /** Adds signed {@link WideLanes} to the even and the odd ones of eight samples. */
    private static void add(byte[] samples, int at, long even, long odd) {
        long prediction = Lanes.load(samples, at);
        Lanes.store(
                samples, at, WideLanes.interleave(even + WideLanes.even(prediction), odd + WideLanes.odd(prediction)));
    }
}
