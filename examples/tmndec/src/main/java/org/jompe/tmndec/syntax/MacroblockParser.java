package org.jompe.tmndec.syntax;

/** Reads the macroblock layer: types, quantiser changes and motion vectors. */
final class MacroblockParser {
    private static final int[] QUANTISER_CHANGES = {-1, -2, 1, 2};
    private static final int MAX_QUANTISER = 31;
    private static final int STUFFING_BITS = 9;

    private final BitReader bits;
    private final BlockParser blocks;
    private int quantiser;

    MacroblockParser(BitReader bits) {
        this.bits = bits;
        blocks = new BlockParser(bits);
    }

    /** Reads the quantiser of a picture or GOB header. */
    void readQuantiser() throws StreamException {
        quantiser = bits.read(5);
        if (quantiser == 0) {
            throw bits.damaged("the quantiser is 0");
        }
    }

    /** Stuffing is zeros and a one. In a P picture it begins like any macroblock that is not skipped, with a zero. */
    void skipStuffing(ParsedPicture picture) {
        int length = picture.predicted ? 1 + STUFFING_BITS : STUFFING_BITS;
        while (bits.peek(length) == 1) {
            bits.skip(length);
        }
    }

    /** Reads a row. One that starts a segment, after a header, predicts no vector from the row above. */
    void readRow(ParsedPicture picture, int row, boolean startsSegment) throws StreamException {
        picture.rowStarts[row] = picture.coefficientCount;
        int columns = picture.format.columns();
        for (int column = 0; column < columns; column++) {
            skipStuffing(picture);
            boolean skipped = picture.predicted && bits.readFlag();
            if (!skipped) {
                readMacroblock(picture, row * columns + column, column, startsSegment);
            }
        }
    }

    private void readMacroblock(ParsedPicture picture, int macroblock, int column, boolean startsSegment)
            throws StreamException {
        int mcbpc = bits.read(picture.predicted ? Codes.MCBPC_P : Codes.MCBPC_I);
        int type = mcbpc >> 2;
        if (type == Codes.INTER4V || type == Codes.INTER4V_Q) {
            throw bits.damaged("a macroblock has four motion vectors, which need advanced prediction (Annex F)");
        }
        boolean intra = type == Codes.INTRA || type == Codes.INTRA_Q;
        int pattern = (bits.read(Codes.CBPY) ^ (intra ? 0 : 0b1111)) << 2 | (mcbpc & 0b11);
        if (type == Codes.INTER_Q || type == Codes.INTRA_Q) {
            quantiser = Math.max(1, Math.min(MAX_QUANTISER, quantiser + QUANTISER_CHANGES[bits.read(2)]));
        }
        picture.makeRoomForMacroblock();
        if (intra) {
            picture.modes[macroblock] = ParsedPicture.INTRA | ParsedPicture.ALL_BLOCKS;
            blocks.readIntra(picture, pattern, quantiser);
        } else {
            picture.modes[macroblock] = (byte) pattern;
            int columns = picture.format.columns();
            readVector(picture.vectorsX, macroblock, column, columns, startsSegment);
            readVector(picture.vectorsY, macroblock, column, columns, startsSegment);
            blocks.readInter(picture, pattern, quantiser);
        }
    }

    /** Reads one component, which is coded as its difference from the median of three neighbours' components. */
    private void readVector(short[] vectors, int macroblock, int column, int columns, boolean startsSegment)
            throws StreamException {
        int left = column > 0 ? vectors[macroblock - 1] : 0;
        int predictor = left;
        if (!startsSegment) {
            int above = vectors[macroblock - columns];
            int aboveRight = column + 1 < columns ? vectors[macroblock - columns + 1] : 0;
            predictor = Math.max(Math.min(left, above), Math.min(Math.max(left, above), aboveRight));
        }
        vectors[macroblock] = (short) (((predictor + bits.read(Codes.MVD) + 32) & 63) - 32);
    }
}
