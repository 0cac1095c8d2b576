package org.jompe.lowered;

/**
 * One variable of a {@code reduction} clause, in one execution of its loop.
 *
 * <p>Translated code opens a private value before each run of iterations, and closes it afterwards. Those partial results
 * are kept per seat, or per block where the order of merging shows in the result.
 */
public abstract class OmpReduction {
    int slots;

    private boolean byBlock;

    OmpReduction() {}

    /** Returns the reduction of a whole primitive array, which is combined in place. */
    public static <A> ArrayReduction<A> of(OmpOperator operator, A array) {
        return new ArrayReduction<>(operator, array);
    }

    public static ScalarReduction.OfBoolean of(OmpOperator operator, boolean witness) {
        return new ScalarReduction.OfBoolean(operator);
    }

    public static ScalarReduction.OfByte of(OmpOperator operator, byte witness) {
        return new ScalarReduction.OfByte(operator);
    }

    public static ScalarReduction.OfShort of(OmpOperator operator, short witness) {
        return new ScalarReduction.OfShort(operator);
    }

    public static ScalarReduction.OfChar of(OmpOperator operator, char witness) {
        return new ScalarReduction.OfChar(operator);
    }

    public static ScalarReduction.OfInt of(OmpOperator operator, int witness) {
        return new ScalarReduction.OfInt(operator);
    }

    public static ScalarReduction.OfLong of(OmpOperator operator, long witness) {
        return new ScalarReduction.OfLong(operator);
    }

    public static ScalarReduction.OfFloat of(OmpOperator operator, float witness) {
        return new ScalarReduction.OfFloat(operator);
    }

    public static ScalarReduction.OfDouble of(OmpOperator operator, double witness) {
        return new ScalarReduction.OfDouble(operator);
    }

    /** Throws if the operator is not defined for the variable's type, which the translator cannot always see. */
    void requireValid(String place) {}

    /** Returns how many of the values that it reduces come out differently when iterations are grouped differently. */
    abstract int orderSensitiveValues();

    /** Makes room for {@link #slots} partial results, and returns the scratch array to offer next time. */
    abstract long[] makeRoom(long[] scratch);

    final long[] start(int slotCount, boolean slotPerBlock, long[] scratch) {
        slots = slotCount;
        byBlock = slotPerBlock;
        return makeRoom(scratch);
    }

    final boolean isByBlock() {
        return byBlock;
    }

    final int slotOf(OmpShare share) {
        return byBlock ? share.block() : share.seat();
    }
}
