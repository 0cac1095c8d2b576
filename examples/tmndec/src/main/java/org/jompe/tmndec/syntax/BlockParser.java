package org.jompe.tmndec.syntax;

/** Reads the block layer and dequantises it. At high bit rates most of the decoder's serial time is spent here. */
final class BlockParser {
    private static final byte[] ZIGZAG = {
        0, 1, 8, 16, 9, 2, 3, 10, 17, 24, 32, 25, 18, 11, 4, 5,
        12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13, 6, 7, 14, 21, 28,
        35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51,
        58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63
    };

    private final BitReader bits;

    BlockParser(BitReader bits) {
        this.bits = bits;
    }

    /** Reads six blocks. Each has a DC coefficient, and those in {@code pattern} have more. */
    void readIntra(ParsedPicture picture, int pattern, int quantiser) throws StreamException {
        for (int block = 1 << 5; block != 0; block >>= 1) {
            int dc = bits.read(8);
            if (dc == 0) {
                throw bits.damaged("invalid INTRADC code");
            }
            picture.coefficients[picture.coefficientCount++] = Coefficient.of(dc == 255 ? 1024 : 8 * dc, 0);
            if ((pattern & block) != 0) {
                readEvents(picture, 1, quantiser);
            }
            picture.endBlock();
        }
    }

    /** Reads the blocks in {@code pattern}. */
    void readInter(ParsedPicture picture, int pattern, int quantiser) throws StreamException {
        for (int blocks = Integer.bitCount(pattern); blocks > 0; blocks--) {
            readEvents(picture, 0, quantiser);
            picture.endBlock();
        }
    }

    /**
     * Reads one block from a scan position on. Each code is looked up in bits that were loaded during the look-up of
     * the code before, so the two loads overlap, and no branch asks whether the bits have run out.
     */
    private void readEvents(ParsedPicture picture, int scan, int quantiser) throws StreamException {
        int[] coefficients = picture.coefficients;
        int count = picture.coefficientCount;
        int step = 2 * quantiser;
        int offset = (quantiser - 1) | 1;
        long ahead = bits.window();
        int event;
        do {
            long window = bits.window();
            int entry = Codes.TCOEF.lookUp(ahead);
            int length = CodeTable.length(entry);
            event = CodeTable.value(entry);
            int value;
            if (event != Codes.ESCAPE) { // An invalid code looks like the escape. Tabled levels need no clipping.
                int sign = (int) (window << length >> 63);
                value = ((step * (event >> 6 & 15) + offset) ^ sign) - sign;
                length++;
            } else {
                int fields = bits.peek(BitReader.LONGEST_CODE); // the escape, last: 1, run: 6, level: 8
                int level = (byte) fields;
                if (entry == CodeTable.INVALID || level == 0 || level == -128) {
                    throw bits.damaged("invalid TCOEF code");
                }
                event = (fields >> 14 & 1) * Codes.LAST | (fields >> 8 & 63);
                value = Math.max(-2048, Math.min(2047, step * level + Integer.signum(level) * offset));
                length = BitReader.LONGEST_CODE;
            }
            ahead = window << length;
            bits.skip(length);
            scan += event & 63;
            if (scan >= ZIGZAG.length) {
                throw bits.damaged("a block has more than 64 coefficients");
            }
            coefficients[count++] = Coefficient.of(value, ZIGZAG[scan++]);
        } while ((event & Codes.LAST) == 0);
        picture.coefficientCount = count;
    }
}
