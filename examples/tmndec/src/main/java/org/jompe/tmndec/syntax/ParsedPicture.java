package org.jompe.tmndec.syntax;

import java.util.Arrays;

/**
 * A picture after entropy decoding, in flat arrays that are reused from picture to picture. Macroblocks are numbered in
 * raster order, and each can be reconstructed without the others. Its blocks are numbered from 0: four of luma in
 * raster order, then Cb and Cr.
 *
 * <p>A macroblock that could not be read looks like a skipped one, so the picture before it shows through.
 */
public final class ParsedPicture {
    /** In a macroblock. */
    public static final int BLOCKS = 6;

    // A macroblock's mode. Its low bits are the pattern of blocks that have coefficients.
    static final int ALL_BLOCKS = (1 << BLOCKS) - 1;
    static final int INTRA = 1 << BLOCKS;
    static final int FOUR_VECTORS = INTRA << 1;

    /** A block that overflows is noticed up to two events late. */
    private static final int MOST_PER_MACROBLOCK = BLOCKS * Scans.LENGTH + 2;

    private static final int NO_SEGMENT = 0;

    // Copying these clears at full speed from the first picture on, whereas Arrays.fill waits to be compiled.
    private static final byte[] NO_BYTES = new byte[Format.MAX_MACROBLOCKS];
    private static final int[] NO_INTS = new int[4 * Format.MAX_MACROBLOCKS];

    int columns;
    int[] vectors = {};
    int[] coefficients = new int[MOST_PER_MACROBLOCK];
    int coefficientCount;
    private byte[] modes = {};
    private byte[] quantisers = {};
    private int[] segments = {};
    private int[] firstCoefficients = {};
    private int[] coefficientEnds = {};
    private int missing;

    /** Starts a picture in which every macroblock is missing. */
    void reset(Format format) {
        columns = format.columns();
        missing = format.macroblocks();
        if (modes.length != missing) {
            modes = new byte[missing];
            quantisers = new byte[missing];
            segments = new int[missing];
            firstCoefficients = new int[missing];
            coefficientEnds = new int[missing];
            vectors = new int[4 * missing];
        }
        System.arraycopy(NO_BYTES, 0, modes, 0, modes.length);
        System.arraycopy(NO_BYTES, 0, quantisers, 0, quantisers.length);
        System.arraycopy(NO_INTS, 0, segments, 0, segments.length);
        System.arraycopy(NO_INTS, 0, vectors, 0, vectors.length);
        coefficientCount = 0;
    }

    /** Gives a macroblock to a segment, numbered from 1. It is skipped until it is described. */
    void claim(int macroblock, int segment) {
        if (segments[macroblock] != NO_SEGMENT) {
            discard(macroblock);
        }
        segments[macroblock] = segment;
        missing--;
    }

    /** Makes a claimed macroblock missing again. */
    void discard(int macroblock) {
        segments[macroblock] = NO_SEGMENT;
        describe(macroblock, 0, 0);
        Arrays.fill(vectors, 4 * macroblock, 4 * macroblock + 4, 0);
        missing++;
    }

    void describe(int macroblock, int mode, int quantiser) {
        modes[macroblock] = (byte) mode;
        quantisers[macroblock] = (byte) quantiser;
    }

    /** Makes room for a macroblock's coefficients. */
    void begin(int macroblock) {
        firstCoefficients[macroblock] = coefficientCount;
        if (coefficientCount + MOST_PER_MACROBLOCK > coefficients.length) {
            coefficients = Arrays.copyOf(coefficients, 2 * coefficients.length);
        }
    }

    void end(int macroblock) {
        coefficientEnds[macroblock] = coefficientCount;
    }

    void add(int coefficient) {
        coefficients[coefficientCount++] = coefficient;
    }

    void endBlock() {
        coefficients[coefficientCount - 1] = Coefficient.asLast(coefficients[coefficientCount - 1]);
    }

    /** How many macroblocks could not be read. */
    public int missing() {
        return missing;
    }

    /** Whether no GOB or slice header parts two macroblocks. The neighbour may lie above the picture. */
    public boolean inSameSegment(int macroblock, int neighbour) {
        return neighbour >= 0 && segments[neighbour] == segments[macroblock];
    }

    public boolean isIntra(int macroblock) {
        return (modes[macroblock] & INTRA) != 0;
    }

    public boolean hasFourVectors(int macroblock) {
        return (modes[macroblock] & FOUR_VECTORS) != 0;
    }

    /** It is 0 in a skipped macroblock. */
    public int quantiser(int macroblock) {
        return quantisers[macroblock];
    }

    /** The {@link Vector} of a luma block. It is zero in a skipped or intra macroblock. */
    public int vector(int macroblock, int block) {
        return vectors[4 * macroblock + block];
    }

    /** The blocks that have coefficients, to be taken apart by {@link #firstBlock} and {@link #withoutFirstBlock}. */
    public int pattern(int macroblock) {
        return modes[macroblock] & ALL_BLOCKS;
    }

    public static int firstBlock(int pattern) {
        return Integer.numberOfLeadingZeros(pattern) - (Integer.SIZE - BLOCKS);
    }

    public static int withoutFirstBlock(int pattern) {
        return pattern ^ Integer.highestOneBit(pattern);
    }

    /** Every {@link Coefficient} of the picture, block after block. The array is shared, not copied. */
    public int[] coefficients() {
        return coefficients;
    }

    /** Where a macroblock starts in {@link #coefficients()}. */
    public int firstCoefficient(int macroblock) {
        return firstCoefficients[macroblock];
    }

    /** Where it ends there. */
    public int coefficientEnd(int macroblock) {
        return coefficientEnds[macroblock];
    }
}
