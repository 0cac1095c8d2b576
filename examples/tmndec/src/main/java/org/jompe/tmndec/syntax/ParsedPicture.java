package org.jompe.tmndec.syntax;

import java.util.Arrays;

/**
 * A picture after entropy decoding, in flat arrays that are reused from picture to picture. Each row of macroblocks
 * can be reconstructed from it without the others. Macroblocks are numbered in raster order.
 */
public final class ParsedPicture {
    /** In a macroblock's mode: it is not predicted. */
    static final int INTRA = 1 << 6;

    /** In a macroblock's mode: one bit for each block that has coefficients, the first block's highest. */
    static final int ALL_BLOCKS = INTRA - 1;

    private static final int MOST_PER_MACROBLOCK = 6 * 64;

    Format format = Format.STANDARD.get(0);
    boolean predicted;
    byte[] modes = {};
    short[] vectorsX = {};
    short[] vectorsY = {};
    int[] rowStarts = {};
    int[] coefficients = new int[MOST_PER_MACROBLOCK];
    int coefficientCount;

    /** Starts a picture in which every macroblock is skipped. */
    void reset(Format format, boolean predicted) {
        this.format = format;
        this.predicted = predicted;
        int macroblocks = format.columns() * format.rows();
        if (modes.length != macroblocks || rowStarts.length != format.rows()) {
            modes = new byte[macroblocks];
            vectorsX = new short[macroblocks];
            vectorsY = new short[macroblocks];
            rowStarts = new int[format.rows()];
        }
        Arrays.fill(modes, (byte) 0);
        Arrays.fill(vectorsX, (short) 0);
        Arrays.fill(vectorsY, (short) 0);
        coefficientCount = 0;
    }

    void makeRoomForMacroblock() {
        if (coefficientCount + MOST_PER_MACROBLOCK > coefficients.length) {
            coefficients = Arrays.copyOf(coefficients, 2 * coefficients.length);
        }
    }

    void endBlock() {
        coefficients[coefficientCount - 1] = Coefficient.asLast(coefficients[coefficientCount - 1]);
    }

    public Format format() {
        return format;
    }

    /** Whether this is a P picture. */
    public boolean isPredicted() {
        return predicted;
    }

    public boolean isIntra(int macroblock) {
        return (modes[macroblock] & INTRA) != 0;
    }

    /** Bit 5 is set if the first block has coefficients, and so on down to bit 0 for Cr. */
    public int codedBlocks(int macroblock) {
        return modes[macroblock] & ALL_BLOCKS;
    }

    /** In half samples, to the right. */
    public int vectorX(int macroblock) {
        return vectorsX[macroblock];
    }

    /** In half samples, downwards. */
    public int vectorY(int macroblock) {
        return vectorsY[macroblock];
    }

    /** Every {@link Coefficient} of the picture, block after block. The array is shared, not copied. */
    public int[] coefficients() {
        return coefficients;
    }

    /** Where a row of macroblocks starts in {@link #coefficients()}. */
    public int firstCoefficient(int row) {
        return rowStarts[row];
    }
}
