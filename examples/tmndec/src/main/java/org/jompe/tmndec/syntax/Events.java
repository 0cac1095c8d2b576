package org.jompe.tmndec.syntax;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * A table of TCOEF codes, laid out for the parser's innermost loop. An event is a run of zeros and then a coefficient.
 *
 * <p>Most codes are short, so one look-up finds two events where both fit. Its entry gives their length, their count
 * and their slot among the {@link #pairs}.
 */
final class Events {
    /** The entry of the escape code, and of what is no code at all. */
    static final int NOT_TABLED = 0;

    /** The longest code, with its sign. */
    private static final int BITS = 13;

    static final int ENTRIES_PER_WINDOW = BitReader.WINDOW_BITS / BITS;

    // An entry has, from the low end: the length, whether there is a second event, and the slot.
    private static final int SECOND_SHIFT = 4;
    private static final int SLOT_SHIFT = 5;
    private static final int SLOTS = 1 << (Character.SIZE - SLOT_SHIFT);

    private static final int QUANTISERS = 32;

    static final Events USUAL = new Events(Codes.TCOEF);
    static final Events INTRA = new Events(Codes.INTRA_TCOEF);

    private final CodeTable codes;
    private final char[] entries = new char[1 << BITS];

    // For each slot, with levels for values.
    private final int[] firstEvents = new int[SLOTS];
    private final int[] lastEvents = new int[SLOTS];

    private final AtomicReferenceArray<long[]> byScale = new AtomicReferenceArray<>(2 * QUANTISERS);
    private int slots = 1;

    private Events(CodeTable codes) {
        this.codes = codes;
        for (int bits = 0; bits < entries.length; bits += span(lengthAt(bits, 0))) {
            int length = lengthAt(bits, 0);
            if (length <= BITS) {
                int first = eventAt(bits, 0);
                enter(bits, length, first, first);
                if (Coefficient.blocksEnded(first) == 0) {
                    enterPairs(bits, length, first);
                }
            }
        }
    }

    private void enterPairs(int start, int firstLength, int first) {
        int length;
        for (int bits = start; bits < start + span(firstLength); bits += span(length)) {
            length = firstLength + lengthAt(bits, firstLength);
            if (length <= BITS) {
                enter(bits, length, first, Coefficient.after(first, eventAt(bits, firstLength)));
            }
        }
    }

    private void enter(int bits, int length, int first, int last) {
        int entry = slots << SLOT_SHIFT | (first == last ? 0 : 1) << SECOND_SHIFT | length;
        Arrays.fill(entries, bits, bits + span(length), (char) entry);
        firstEvents[slots] = first;
        lastEvents[slots++] = last;
    }

    /** How many entries begin with a code of a length. */
    private static int span(int length) {
        return 1 << Math.max(0, BITS - length);
    }

    /** With the sign. What is no code is too long for the table. */
    private int lengthAt(int bits, int skipped) {
        int code = codes.lookUp((long) bits << (Long.SIZE - BITS + skipped));
        return code == CodeTable.INVALID ? BITS + 1 : CodeTable.length(code) + 1;
    }

    private int eventAt(int bits, int skipped) {
        long window = (long) bits << (Long.SIZE - BITS + skipped);
        int code = codes.lookUp(window);
        int event = CodeTable.value(code);
        int level = event >> 6 & 31;
        return of((event & Codes.LAST) != 0, event & 63, window << CodeTable.length(code) < 0 ? -level : level);
    }

    /** An event, which is a {@link Coefficient} once it is placed {@link Coefficient#after} another. */
    static int of(boolean last, int run, int value) {
        int coefficient = Coefficient.of(value, run + 1);
        return last ? Coefficient.asLast(coefficient) : coefficient;
    }

    /** Names the scaling of levels by a quantiser. Annex I's differences are not made odd, as other levels are. */
    static int scale(int quantiser, boolean differences) {
        return differences ? QUANTISERS + quantiser : quantiser;
    }

    /** Differences are clipped only once they have been added to their prediction. */
    static int dequantise(int level, int scale) {
        return scale >= QUANTISERS
                ? 2 * (scale - QUANTISERS) * level
                : Coefficient.clip(2 * scale * level + Integer.signum(level) * ((scale - 1) | 1));
    }

    /** For each slot, its first event in the low half and its last in the high one, dequantised. */
    long[] pairs(int scale) {
        long[] pairs = byScale.get(scale);
        return pairs != null ? pairs : tabulate(scale);
    }

    private long[] tabulate(int scale) {
        long[] pairs = new long[slots];
        for (int slot = 0; slot < slots; slot++) {
            pairs[slot] = scaled(firstEvents[slot], scale) | scaled(lastEvents[slot], scale) << Integer.SIZE;
        }
        byScale.set(scale, pairs);
        return pairs;
    }

    private static long scaled(int event, int scale) {
        return Integer.toUnsignedLong(Coefficient.withValue(event, dequantise(Coefficient.value(event), scale)));
    }

    /** The entry for the codes at the top of the window. */
    int lookUp(long window) {
        return entries[(int) (window >>> (Long.SIZE - BITS))];
    }

    static int length(int entry) {
        return entry & ((1 << SECOND_SHIFT) - 1);
    }

    /** How many events an entry has. */
    static int count(int entry) {
        return 1 + (entry >> SECOND_SHIFT & 1);
    }

    static int slot(int entry) {
        return entry >> SLOT_SHIFT;
    }
}
