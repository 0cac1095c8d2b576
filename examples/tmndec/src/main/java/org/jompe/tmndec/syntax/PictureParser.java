package org.jompe.tmndec.syntax;

/** Reads the picture and group-of-blocks (GOB) layers. One parser serves one thread. */
public final class PictureParser {
    private static final int PICTURE_START_BITS = 22;
    private static final int START_CODE_ZEROS = 16;
    private static final int EXTENDED_FORMAT = 7;

    /** Start code numbers from here up end a sub-bitstream or the sequence. */
    private static final int FIRST_END_CODE = 30;

    /** Encoders may leave a little after the last macroblock. More than this is a picture that lost its start code. */
    private static final int MAX_STRAY_BYTES = 8;

    private static final String[] OPTIONAL_MODES = {
        "unrestricted motion vectors (Annex D)",
        "arithmetic coding (Annex E)",
        "advanced prediction (Annex F)",
        "PB frames (Annex G)"
    };

    private final BitReader bits = new BitReader();
    private final MacroblockParser macroblocks = new MacroblockParser(bits);

    /** Entropy-decodes {@code coded} into {@code picture}. */
    public void parse(CodedPicture coded, ParsedPicture picture) throws StreamException {
        bits.start(coded);
        readHeader(picture);
        int rowsPerGob = picture.format.rowsPerGob();
        for (int row = 0; row < picture.format.rows(); row++) {
            boolean startsSegment = row == 0 || (row % rowsPerGob == 0 && readGobHeader(picture, row / rowsPerGob));
            macroblocks.readRow(picture, row, startsSegment);
        }
        readTrailer(picture);
    }

    private void readHeader(ParsedPicture picture) throws StreamException {
        bits.skip(PICTURE_START_BITS + 8); // and the temporal reference
        if (bits.read(2) != 0b10) {
            throw bits.damaged("its header is not that of H.263");
        }
        bits.skip(3); // split screen, document camera, freeze release
        int format = bits.read(3);
        if (format == EXTENDED_FORMAT) {
            throw bits.unsupported("the extended header of H.263+ (PLUSPTYPE)");
        }
        if (format == 0 || format > Format.STANDARD.size()) {
            throw bits.damaged("invalid picture size code " + format);
        }
        picture.reset(Format.STANDARD.get(format - 1), bits.readFlag());
        for (String mode : OPTIONAL_MODES) {
            if (bits.readFlag()) {
                throw bits.unsupported(mode);
            }
        }
        macroblocks.readQuantiser();
        if (bits.readFlag()) {
            throw bits.unsupported("continuous presence multipoint (Annex C)");
        }
        while (bits.readFlag()) {
            bits.skip(8); // supplemental information
        }
    }

    /** Returns whether the GOB has a header. */
    private boolean readGobHeader(ParsedPicture picture, int gob) throws StreamException {
        macroblocks.skipStuffing(picture);
        if (!skipStartCode()) {
            return false;
        }
        if (bits.read(5) != gob) {
            throw bits.damaged("GOB " + gob + " is missing");
        }
        bits.skip(2); // frame identifier
        macroblocks.readQuantiser();
        return true;
    }

    private void readTrailer(ParsedPicture picture) throws StreamException {
        if (bits.remaining() < 0) {
            throw bits.damaged("it ends early");
        }
        macroblocks.skipStuffing(picture);
        if (skipStartCode() && bits.read(5) >= FIRST_END_CODE) {
            return;
        }
        int stray = 0;
        while (bits.remaining() > 0) {
            if (bits.read(Byte.SIZE) != 0 && ++stray > MAX_STRAY_BYTES) {
                throw bits.damaged("data follows its last macroblock");
            }
        }
    }

    /** Passes a start code and the zeros that pad it, if one comes next, aligned or not. */
    private boolean skipStartCode() {
        if (bits.peek(START_CODE_ZEROS) != 0) {
            return false;
        }
        while (bits.remaining() > 0) {
            if (bits.readFlag()) {
                return true;
            }
        }
        return false;
    }
}
