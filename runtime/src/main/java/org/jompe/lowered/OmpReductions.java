package org.jompe.lowered;

import org.jompe.team.Padded;

/** Takes the reductions of one execution of a construct. A witness only shows javac the variable's type. */
@SuppressWarnings("exports") // It inherits only padding.
public abstract class OmpReductions extends Padded {
    OmpReductions() {}

    /** States a reduction, and returns the one to use for it. */
    public abstract <R extends OmpReduction> R add(R reduction);

    /** States the reduction of a whole primitive array, which is combined in place. */
    public final <A> ArrayReduction<A> of(OmpOperator operator, A array) {
        return add(new ArrayReduction<>(operator, array));
    }

    public final ScalarReduction.OfBoolean of(OmpOperator operator, boolean witness) {
        return (ScalarReduction.OfBoolean) scalar(operator, Primitive.BOOLEAN);
    }

    public final ScalarReduction.OfByte of(OmpOperator operator, byte witness) {
        return (ScalarReduction.OfByte) scalar(operator, Primitive.BYTE);
    }

    public final ScalarReduction.OfShort of(OmpOperator operator, short witness) {
        return (ScalarReduction.OfShort) scalar(operator, Primitive.SHORT);
    }

    public final ScalarReduction.OfChar of(OmpOperator operator, char witness) {
        return (ScalarReduction.OfChar) scalar(operator, Primitive.CHAR);
    }

    public final ScalarReduction.OfInt of(OmpOperator operator, int witness) {
        return (ScalarReduction.OfInt) scalar(operator, Primitive.INT);
    }

    public final ScalarReduction.OfLong of(OmpOperator operator, long witness) {
        return (ScalarReduction.OfLong) scalar(operator, Primitive.LONG);
    }

    public final ScalarReduction.OfFloat of(OmpOperator operator, float witness) {
        return (ScalarReduction.OfFloat) scalar(operator, Primitive.FLOAT);
    }

    public final ScalarReduction.OfDouble of(OmpOperator operator, double witness) {
        return (ScalarReduction.OfDouble) scalar(operator, Primitive.DOUBLE);
    }

    ScalarReduction scalar(OmpOperator operator, Primitive type) {
        return add(ScalarReduction.of(operator, type));
    }
}
