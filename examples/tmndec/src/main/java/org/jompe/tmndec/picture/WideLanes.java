package org.jompe.tmndec.picture;

/**
 * Arithmetic on four numbers at once, each in 16 bits of a long. Signed ones are simply summed into it, so a negative
 * one borrows from the next until it is added to or clipped.
 */
final class WideLanes {
    /** Times a number, that number in every lane. */
    static final long EACH = 0x0001_0001_0001_0001L;

    private static final long SAMPLES = 0xFF * EACH;
    private static final long TOP_BITS = EACH << 15;

    private WideLanes() {}

    /** Samples 0, 2, 4 and 6 of eight {@link Lanes}. */
    static long even(long samples) {
        return samples & SAMPLES;
    }

    static long odd(long samples) {
        return even(samples >>> 8);
    }

    /** Makes eight samples of signed lanes within 16,000, limiting each to 0..255. */
    static long interleave(long even, long odd) {
        return ((even | odd) & ~SAMPLES) == 0 ? even | odd << 8 : clip(even) | clip(odd) << 8;
    }

    private static long clip(long lanes) {
        long biased = lanes + 0x4000 * EACH;
        long notNegative = (biased >>> 14 & EACH) * 0xFF;
        long tooLarge = ((biased + (0x4000 - 0x100) * EACH) >>> 15 & EACH) * 0xFF;
        return (biased | tooLarge) & notNegative;
    }

    // The operands below are neither negative nor above 15 bits.

    static long shiftRight(long lanes, int bits) {
        return lanes >>> bits & (0xFFFF >>> bits) * EACH;
    }

    /** {@code max(a - b, 0)} */
    static long excess(long a, long b) {
        return whereAtLeast(a, b, a + TOP_BITS - b);
    }

    /** {@code |a - b|} */
    static long distance(long a, long b) {
        return 2 * excess(a, b) - (a - b);
    }

    static long min(long a, long b) {
        return a - excess(a, b);
    }

    /** Gives a size the sign of {@code a - b}. */
    static long signed(long size, long a, long b) {
        return 2 * whereAtLeast(a, b, size) - size;
    }

    private static long whereAtLeast(long a, long b, long lanes) {
        long tops = (a + TOP_BITS - b) & TOP_BITS;
        return lanes & (tops - (tops >>> 15));
    }
}
