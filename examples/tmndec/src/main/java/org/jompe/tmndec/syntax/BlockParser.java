package org.jompe.tmndec.syntax;

import org.jompe.tmndec.container.StreamException;

/** Reads the block layer and dequantises it. At high bit rates most of the parser's time is spent here. */
final class BlockParser {
    private static final int ESCAPE = 0b0000011;
    private static final int ESCAPE_BITS = 7;
    private static final int EXTENDED_LEVEL = -128;

    private final BitReader bits;
    private final ParsedPicture picture;
    private boolean alternativeCodes;
    private boolean extendedLevels;

    BlockParser(BitReader bits, ParsedPicture picture) {
        this.bits = bits;
        this.picture = picture;
    }

    void start(Header header) {
        alternativeCodes = header.has(Mode.ALTERNATIVE_INTER_CODES);
        extendedLevels = header.has(Mode.MODIFIED_QUANTISATION);
    }

    /** Reads a DC coefficient, and the others if the block is coded. */
    void readIntra(boolean coded, int quantiser) throws StreamException {
        int dc = bits.read(8);
        bits.require(dc != 0, "invalid INTRADC code");
        picture.add(Coefficient.of(dc == 255 ? 1024 : 8 * dc, 0));
        if (coded) {
            requireFit(readEvents(Events.USUAL, 0, Events.scale(quantiser, /* differences= */ false)));
        } else {
            picture.endBlock();
        }
    }

    /** In Annex S, a block that overflows is to be read again with the other table. */
    void readInter(int quantiser) throws StreamException {
        int start = bits.position();
        int scale = Events.scale(quantiser, /* differences= */ false);
        if (!readEvents(Events.USUAL, Coefficient.BEFORE_FIRST, scale)) {
            requireFit(alternativeCodes);
            bits.seek(start);
            requireFit(readEvents(Events.INTRA, Coefficient.BEFORE_FIRST, scale));
        }
    }

    /** Reads the differences that Annex I adds to a prediction. They are not clipped, and their scan may be another. */
    void readDifferences(int quantiser) throws StreamException {
        requireFit(
                readEvents(Events.INTRA, Coefficient.BEFORE_FIRST, Events.scale(quantiser, /* differences= */ true)));
    }

    private void requireFit(boolean fits) throws StreamException {
        bits.require(fits, "a block has more than 64 coefficients");
    }

    /** Reads the rest of a block after a place in its scan, or returns false and keeps nothing if it overflows. */
    private boolean readEvents(Events events, int place, int scale) throws StreamException {
        long[] pairs = events.pairs(scale);
        int start = picture.coefficientCount;
        int latest = place;
        do {
            int before = latest;
            latest = readTabled(events, pairs, before);
            if (latest == before) {
                latest = Coefficient.after(before, readEscaped(scale));
                picture.add(latest);
            }
        } while (!Coefficient.isLastOrOverflows(latest));
        if (Coefficient.overflows(latest)) {
            picture.coefficientCount = start;
            return false;
        }
        return true;
    }

    /**
     * Reads on from a coefficient as far as one window, the table and the block go, and returns the latest coefficient.
     * Apart from the escapes, this loop has registers for all its variables.
     */
    private int readTabled(Events events, long[] pairs, int latest) {
        int[] coefficients = picture.coefficients;
        int count = picture.coefficientCount;
        long window = bits.window();
        int length = 0;
        for (int i = 0; i < Events.ENTRIES_PER_WINDOW; i++) {
            int entry = events.lookUp(window);
            if (entry == Events.NOT_TABLED) {
                break;
            }
            window <<= Events.length(entry);
            length += Events.length(entry);
            long pair = pairs[Events.slot(entry)];
            coefficients[count] = Coefficient.after(latest, (int) pair);
            latest = Coefficient.after(latest, (int) (pair >> Integer.SIZE));
            coefficients[count + 1] = latest;
            count += Events.count(entry);
            if (Coefficient.isLastOrOverflows(latest)) {
                break;
            }
        }
        bits.skip(length);
        picture.coefficientCount = count;
        return latest;
    }

    private int readEscaped(int scale) throws StreamException {
        bits.require(bits.peek(ESCAPE_BITS) == ESCAPE, "invalid TCOEF code");
        int fields = bits.read(ESCAPE_BITS + 7); // then last: 1, run: 6
        return Events.of((fields & 64) != 0, fields & 63, Events.dequantise(readEscapedLevel(), scale));
    }

    private int readEscapedLevel() throws StreamException {
        int level = (byte) bits.read(8);
        if (level == EXTENDED_LEVEL && extendedLevels) {
            int low = bits.read(5);
            return (byte) (bits.read(6) << 2) << 3 | low;
        }
        bits.require(level != 0 && level != EXTENDED_LEVEL, "invalid TCOEF code");
        return level;
    }
}
