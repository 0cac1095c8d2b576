package org.jompe.lowered;

/** The reduction of a primitive variable. Its subclasses only give the value its type. */
public abstract class ScalarReduction extends OmpReduction {
    /** The seats' partial results are 128 bytes apart, so that no two share a cache line. */
    private static final int SEAT_SPACING = 16;

    private static final long[] NO_PARTIALS = {};

    private long bits;
    private long identity;
    private long[] partials = NO_PARTIALS;

    private ScalarReduction(OmpOperator operator, Primitive type, long bits) {
        super(operator, type);
        this.bits = bits;
    }

    @Override
    final int length() {
        return 1;
    }

    @Override
    final long[] start(long[] scratch) {
        int needed = byBlock ? slots : seatIndex(slots + 1);
        partials = scratch.length < needed ? new long[needed] : scratch;
        identity = operator.identity(type);
        for (int seat = 0; !byBlock && seat < slots; seat++) {
            partials[seatIndex(seat)] = identity;
        }
        return partials;
    }

    @Override
    final void merge() {
        long merged = bits;
        for (int slot = 0; slot < slots; slot++) {
            merged = operator.combine(type, merged, partials[byBlock ? slot : seatIndex(slot)]);
        }
        bits = merged;
    }

    final long load(OmpShare share) {
        return byBlock ? identity : partials[seatIndex(share.seat())];
    }

    final void store(OmpShare share, long partial) {
        partials[byBlock ? share.block() : seatIndex(share.seat())] = partial;
    }

    final long bits() {
        return bits;
    }

    private static int seatIndex(int seat) {
        return (seat + 1) * SEAT_SPACING;
    }

    public static final class OfBoolean extends ScalarReduction {
        OfBoolean(OmpOperator operator, boolean value) {
            super(operator, Primitive.BOOLEAN, value ? 1 : 0);
        }

        public boolean open(OmpShare share) {
            return load(share) != 0;
        }

        public void close(OmpShare share, boolean partial) {
            store(share, partial ? 1 : 0);
        }

        public boolean result() {
            return bits() != 0;
        }
    }

    public static final class OfByte extends ScalarReduction {
        OfByte(OmpOperator operator, byte value) {
            super(operator, Primitive.BYTE, value);
        }

        public byte open(OmpShare share) {
            return (byte) load(share);
        }

        public void close(OmpShare share, byte partial) {
            store(share, partial);
        }

        public byte result() {
            return (byte) bits();
        }
    }

    public static final class OfShort extends ScalarReduction {
        OfShort(OmpOperator operator, short value) {
            super(operator, Primitive.SHORT, value);
        }

        public short open(OmpShare share) {
            return (short) load(share);
        }

        public void close(OmpShare share, short partial) {
            store(share, partial);
        }

        public short result() {
            return (short) bits();
        }
    }

    public static final class OfChar extends ScalarReduction {
        OfChar(OmpOperator operator, char value) {
            super(operator, Primitive.CHAR, value);
        }

        public char open(OmpShare share) {
            return (char) load(share);
        }

        public void close(OmpShare share, char partial) {
            store(share, partial);
        }

        public char result() {
            return (char) bits();
        }
    }

    public static final class OfInt extends ScalarReduction {
        OfInt(OmpOperator operator, int value) {
            super(operator, Primitive.INT, value);
        }

        public int open(OmpShare share) {
            return (int) load(share);
        }

        public void close(OmpShare share, int partial) {
            store(share, partial);
        }

        public int result() {
            return (int) bits();
        }
    }

    public static final class OfLong extends ScalarReduction {
        OfLong(OmpOperator operator, long value) {
            super(operator, Primitive.LONG, value);
        }

        public long open(OmpShare share) {
            return load(share);
        }

        public void close(OmpShare share, long partial) {
            store(share, partial);
        }

        public long result() {
            return bits();
        }
    }

    public static final class OfFloat extends ScalarReduction {
        OfFloat(OmpOperator operator, float value) {
            super(operator, Primitive.FLOAT, Double.doubleToRawLongBits(value));
        }

        public float open(OmpShare share) {
            return (float) Double.longBitsToDouble(load(share));
        }

        public void close(OmpShare share, float partial) {
            store(share, Double.doubleToRawLongBits(partial));
        }

        public float result() {
            return (float) Double.longBitsToDouble(bits());
        }
    }

    public static final class OfDouble extends ScalarReduction {
        OfDouble(OmpOperator operator, double value) {
            super(operator, Primitive.DOUBLE, Double.doubleToRawLongBits(value));
        }

        public double open(OmpShare share) {
            return Double.longBitsToDouble(load(share));
        }

        public void close(OmpShare share, double partial) {
            store(share, Double.doubleToRawLongBits(partial));
        }

        public double result() {
            return Double.longBitsToDouble(bits());
        }
    }
}
