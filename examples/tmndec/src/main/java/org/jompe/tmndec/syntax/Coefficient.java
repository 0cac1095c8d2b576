package org.jompe.tmndec.syntax;

/** A dequantised coefficient packed into an int, with its place in its block and whether it is the block's last. */
public final class Coefficient {
    /** What the first event of a block is {@link #after}. */
    static final int BEFORE_FIRST = -1;

    /** Two runs of zeros can carry a place so far past the end of a block. */
    private static final int OVERFLOW = 0b1100_0000;

    private static final int LAST_SHIFT = 8;
    private static final int LAST = 1 << LAST_SHIFT;
    private static final int VALUE_SHIFT = 9;

    private Coefficient() {}

    public static int of(int value, int place) {
        return value << VALUE_SHIFT | place;
    }

    static int clip(int value) {
        return Math.max(-2048, Math.min(2047, value));
    }

    public static int asLast(int coefficient) {
        return coefficient | LAST;
    }

    /** Places an event, which has the length of its step for a place, after a coefficient. */
    static int after(int coefficient, int event) {
        return event + (byte) coefficient;
    }

    static int withValue(int coefficient, int value) {
        return of(value, coefficient & ((1 << VALUE_SHIFT) - 1));
    }

    public static int value(int coefficient) {
        return coefficient >> VALUE_SHIFT;
    }

    /** Its place in the zigzag scan, from 0. */
    public static int place(int coefficient) {
        return coefficient & (Scans.LENGTH - 1);
    }

    /** One if it is its block's last, and otherwise zero. */
    public static int blocksEnded(int coefficient) {
        return coefficient >> LAST_SHIFT & 1;
    }

    /** Whether it is the DC coefficient of a block that has no other. */
    public static boolean isOnlyDc(int coefficient) {
        return withValue(coefficient, 0) == LAST;
    }

    static boolean overflows(int coefficient) {
        return (coefficient & OVERFLOW) != 0;
    }

    static boolean isLastOrOverflows(int coefficient) {
        return (coefficient & (LAST | OVERFLOW)) != 0;
    }
}
