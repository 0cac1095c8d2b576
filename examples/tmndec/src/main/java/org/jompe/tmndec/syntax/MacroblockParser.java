package org.jompe.tmndec.syntax;

import org.jompe.tmndec.container.StreamException;

/** Reads the macroblock layer. */
final class MacroblockParser {
    private static final int STUFFING_BITS = 9;
    private static final int BOTH_CHROMA_BLOCKS = 0b11;

    private final BitReader bits;
    private final ParsedPicture picture;
    private final VectorParser vectors;
    private final BlockParser blocks;
    private final AdvancedIntra advancedIntra;
    private boolean predicted;
    private boolean predictsIntra;
    private boolean alternativeCodes;
    private boolean modifiedQuantisation;
    private int quantiser;

    MacroblockParser(BitReader bits, ParsedPicture picture) {
        this.bits = bits;
        this.picture = picture;
        vectors = new VectorParser(bits, picture);
        blocks = new BlockParser(bits, picture);
        advancedIntra = new AdvancedIntra(picture, blocks);
    }

    void start(Header header) {
        predicted = header.predicted();
        predictsIntra = header.has(Mode.ADVANCED_INTRA);
        alternativeCodes = header.has(Mode.ALTERNATIVE_INTER_CODES);
        modifiedQuantisation = header.has(Mode.MODIFIED_QUANTISATION);
        vectors.start(header);
        blocks.start(header);
        if (predictsIntra) {
            advancedIntra.start(header.format());
        }
    }

    void setQuantiser(int quantiser) {
        this.quantiser = quantiser;
    }

    /** Stuffing is zeros and a one. In a P picture it begins like any macroblock that is not skipped, with a zero. */
    void skipStuffing() {
        int length = predicted ? 1 + STUFFING_BITS : STUFFING_BITS;
        while (bits.peek(length) == 1) {
            bits.skip(length);
        }
    }

    /** Reads the bit that says whether a macroblock is sent at all. */
    boolean readSkipped() {
        return predicted && bits.readFlag();
    }

    /**
     * Reads a macroblock that is not skipped. Four vectors are taken in any mode, since FFmpeg can send them without
     * announcing one.
     */
    void read(int macroblock, int column) throws StreamException {
        int mcbpc = bits.read(predicted ? Codes.MCBPC_P : Codes.MCBPC_I);
        int type = mcbpc >> 2;
        int chromaPattern = mcbpc & BOTH_CHROMA_BLOCKS;
        picture.begin(macroblock);
        if (type == Codes.INTRA || type == Codes.INTRA_Q) {
            readIntra(macroblock, column, type, chromaPattern);
        } else {
            readInter(macroblock, column, type, chromaPattern);
        }
        picture.end(macroblock);
    }

    private void readIntra(int macroblock, int column, int type, int chromaPattern) throws StreamException {
        var prediction = predictsIntra ? AdvancedIntra.Prediction.read(bits) : null;
        int pattern = bits.read(Codes.CBPY) << 2 | chromaPattern;
        readQuantiserChange(type == Codes.INTRA_Q);
        picture.describe(macroblock, ParsedPicture.INTRA | ParsedPicture.ALL_BLOCKS, quantiser);
        for (int block = 0; block < ParsedPicture.BLOCKS; block++) {
            boolean coded = (pattern << block & 0b100000) != 0;
            if (prediction != null) {
                advancedIntra.readBlock(macroblock, column, block, coded, prediction, quantiserOf(block));
            } else {
                blocks.readIntra(coded, quantiserOf(block));
            }
        }
    }

    private void readInter(int macroblock, int column, int type, int chromaPattern) throws StreamException {
        boolean inverted = !(alternativeCodes && chromaPattern == BOTH_CHROMA_BLOCKS);
        int lumaPattern = bits.read(Codes.CBPY) ^ (inverted ? 0b1111 : 0);
        readQuantiserChange(type == Codes.INTER_Q || type == Codes.INTER4V_Q);
        boolean four = type == Codes.INTER4V || type == Codes.INTER4V_Q;
        int pattern = lumaPattern << 2 | chromaPattern;
        picture.describe(macroblock, pattern | (four ? ParsedPicture.FOUR_VECTORS : 0), quantiser);
        vectors.read(macroblock, column, four);
        for (int rest = pattern; rest != 0; rest = ParsedPicture.withoutFirstBlock(rest)) {
            blocks.readInter(quantiserOf(ParsedPicture.firstBlock(rest)));
        }
    }

    private void readQuantiserChange(boolean present) throws StreamException {
        if (present) {
            quantiser = Quantisers.readChange(bits, quantiser, modifiedQuantisation);
        }
    }

    private int quantiserOf(int block) {
        return Quantisers.forChroma(quantiser, modifiedQuantisation && block >= 4);
    }
}
