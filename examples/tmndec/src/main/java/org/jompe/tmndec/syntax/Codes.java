package org.jompe.tmndec.syntax;

/** The variable-length codes of H.263, under the names that the Recommendation gives them. */
final class Codes {
    static final int INTER_Q = 1;
    static final int INTER4V = 2;
    static final int INTRA = 3;
    static final int INTRA_Q = 4;
    static final int INTER4V_Q = 5;

    /** In a {@link #TCOEF} value, the event is its block's last. Below it are the level and six bits of run. */
    static final int LAST = 1 << 10;

    /** The {@link #TCOEF} value after which an event is spelt out. */
    static final int ESCAPE = 0;

    /** Macroblock type (rows) and chroma pattern (columns) in I pictures, as {@code type << 2 | pattern}. */
    static final CodeTable MCBPC_I =
            new CodeTable("MCBPC", 6).with((row, pattern) -> (INTRA + row) << 2 | pattern, """
            1 001 010 011
            0001 000001 000010 000011
            """);

    /** The same in P pictures. */
    static final CodeTable MCBPC_P = new CodeTable("MCBPC", 13).with((type, pattern) -> type << 2 | pattern, """
            1 0011 0010 000101
            011 0000111 0000110 000000101
            010 0000101 0000100 00000101
            00011 00000100 00000011 0000011
            000100 000000100 000000011 000000010
            00000000010 0000000001100 0000000001110 0000000001111
            """);

    /** Which luma blocks of an intra macroblock have coefficients; of an inter one, which have none. */
    static final CodeTable CBPY = new CodeTable("CBPY", 6).with((row, column) -> 4 * row + column, """
            0011 00101 00100 1001
            00011 0111 000010 1011
            00010 000011 0101 1010
            0100 1000 0110 11
            """);

    /** A vector difference, from -32. Encoders also send +32, which means the same. */
    static final CodeTable MVD = new CodeTable("MVD", 13).with((row, column) -> 8 * row + column - 32, """
            0000000000101 0000000000111 000000000101 000000000111 000000001001 000000001011 000000001101 000000001111
            00000001001 00000001011 00000001101 00000001111 00000010001 00000010011 00000010101 00000010111
            00000011001 00000011011 00000011101 00000011111 00000100001 00000100011 0000010011 0000010101
            0000010111 00000111 00001001 00001011 0000111 00011 0011 011
            1 010 0010 00010 0000110 00001010 00001000 00000110
            0000010110 0000010100 0000010010 00000100010 00000100000 00000011110 00000011100 00000011010
            00000011000 00000010110 00000010100 00000010010 00000010000 00000001110 00000001100 00000001010
            00000001000 000000001110 000000001100 000000001010 000000001000 000000000110 000000000100 0000000000110
            0000000000100
            """);

    /** A coefficient's level from 1 (rows) and the run of zeros before it (columns). A sign bit follows. */
    static final CodeTable TCOEF = new CodeTable("TCOEF", 12)
            .with((row, run) -> (row + 1) << 6 | run, """
            10 110 1110 01101 01100 01011 010011 010010 010001 010000 0010110 0010101 0010100 00011100 00011011 \
            000100001 000100000 000011111 000011110 000011101 000011100 000011011 000011010 00000100010 \
            00000100011 000001010110 000001010111
            1111 010100 00011101 000100011 000100010 0000001100 0000001011 0000001010 0000001001 0000001000 \
            000001010101
            010101 00011110 0000001110 0000001101 000001010010 000001010011 000001010100
            0010111 0000001111 000001010001
            00011111 00000100001
            000100101 000001010000
            000100100
            0000100001
            0000100000
            00000000111
            00000000110
            00000100000
            """)
            .with((row, run) -> LAST | (row + 1) << 6 | run, """
            0111 001111 001110 001101 001100 0010011 0010010 0010001 0010000 00011010 00011001 00011000 00010111 \
            00010110 00010101 00010100 00010011 000011000 000010111 000010110 000010101 000010100 000010011 \
            000010010 000010001 0000000111 0000000110 0000000101 0000000100 00000100100 00000100101 00000100110 \
            00000100111 000001011000 000001011001 000001011010 000001011011 000001011100 000001011101 \
            000001011110 000001011111
            000011001 00000000100
            00000000101
            """)
            .with((row, column) -> ESCAPE, "0000011");

    private Codes() {}
}
