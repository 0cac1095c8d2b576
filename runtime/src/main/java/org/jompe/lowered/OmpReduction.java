package org.jompe.lowered;

/**
 * One variable of a {@code reduction} clause, in one execution of its loop.
 *
 * <p>Translated code opens a private value before each run of iterations, and closes it afterwards. Those partial results
 * are kept per seat, or per block where the order of merging shows in the result.
 */
public abstract class OmpReduction {
    final OmpOperator operator;
    final Primitive type;
    boolean byBlock;
    int slots;

    OmpReduction(OmpOperator operator, Primitive type) {
        this.operator = operator;
        this.type = type;
    }

    /** Returns the reduction of a whole primitive array, which is combined in place. */
    public static <A> ArrayReduction<A> of(OmpOperator operator, A array) {
        return new ArrayReduction<>(operator, array);
    }

    public static ScalarReduction.OfBoolean of(OmpOperator operator, boolean value) {
        return new ScalarReduction.OfBoolean(operator, value);
    }

    public static ScalarReduction.OfByte of(OmpOperator operator, byte value) {
        return new ScalarReduction.OfByte(operator, value);
    }

    public static ScalarReduction.OfShort of(OmpOperator operator, short value) {
        return new ScalarReduction.OfShort(operator, value);
    }

    public static ScalarReduction.OfChar of(OmpOperator operator, char value) {
        return new ScalarReduction.OfChar(operator, value);
    }

    public static ScalarReduction.OfInt of(OmpOperator operator, int value) {
        return new ScalarReduction.OfInt(operator, value);
    }

    public static ScalarReduction.OfLong of(OmpOperator operator, long value) {
        return new ScalarReduction.OfLong(operator, value);
    }

    public static ScalarReduction.OfFloat of(OmpOperator operator, float value) {
        return new ScalarReduction.OfFloat(operator, value);
    }

    public static ScalarReduction.OfDouble of(OmpOperator operator, double value) {
        return new ScalarReduction.OfDouble(operator, value);
    }

    /** Returns how many values are reduced. */
    abstract int length();

    /** Makes room for the partial results, and returns the scratch array to offer next time. */
    abstract long[] start(long[] scratch);

    /** Combines the partial results into the variable's value, in the order of their slots. */
    abstract void merge();
}
