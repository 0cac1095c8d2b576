package org.jompe.lowered;

/** The operators of a {@code reduction} clause. As in OpenMP, the partial results of {@code -} are added. */
public enum OmpOperator {
    SUM,
    PRODUCT,
    AND,
    OR,
    XOR,
    LOGICAL_AND,
    LOGICAL_OR,
    MIN,
    MAX;

    long identity(Primitive type) {
        return switch (this) {
            case SUM, OR, XOR, LOGICAL_OR -> 0;
            case PRODUCT, LOGICAL_AND -> type.isFloating() ? Primitive.bits(1) : 1;
            case AND -> -1;
            case MIN -> type.greatest;
            case MAX -> type.least;
        };
    }

    /** Throws unless the operator means something for a type. */
    void requireDefinedFor(Primitive type, String place) {
        boolean arithmetic = this == SUM || this == PRODUCT || this == MIN || this == MAX;
        if (arithmetic ? type == Primitive.BOOLEAN : type.isFloating()) {
            throw new IllegalArgumentException(place + ": a reduction by " + this + " cannot be applied to " + type);
        }
    }

    long combine(Primitive type, long left, long right) {
        if (!type.isFloating()) {
            return combine(left, right);
        }
        double combined = combine(Double.longBitsToDouble(left), Double.longBitsToDouble(right));
        return Primitive.bits(type == Primitive.FLOAT ? (float) combined : combined);
    }

    private long combine(long left, long right) {
        return switch (this) {
            case SUM -> left + right;
            case PRODUCT -> left * right;
            case AND -> left & right;
            case OR -> left | right;
            case XOR -> left ^ right;
            case LOGICAL_AND -> left != 0 && right != 0 ? 1 : 0;
            case LOGICAL_OR -> left != 0 || right != 0 ? 1 : 0;
            case MIN -> Math.min(left, right);
            case MAX -> Math.max(left, right);
        };
    }

    private double combine(double left, double right) {
        return switch (this) {
            case SUM -> left + right;
            case PRODUCT -> left * right;
            case MIN -> Math.min(left, right);
            case MAX -> Math.max(left, right);
            case AND, OR, XOR, LOGICAL_AND, LOGICAL_OR -> throw new AssertionError(this);
        };
    }
}
