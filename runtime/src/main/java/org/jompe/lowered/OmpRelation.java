package org.jompe.lowered;

/** The test of a canonical loop, with the variable on its left. It counts the loop's trips without overflow. */
public enum OmpRelation {
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    NOT_EQUAL("!=");

    private final String symbol;

    OmpRelation(String symbol) {
        this.symbol = symbol;
    }

    /** Returns the trip count, or {@link Long#MAX_VALUE} if it is greater, which no machine will get through. */
    long trips(long start, long bound, long step, String place) {
        boolean inclusive = this == LESS_OR_EQUAL || this == GREATER_OR_EQUAL;
        boolean rising = this == NOT_EQUAL ? start < bound : isUpperBound();
        if (start == bound ? !inclusive : rising != (start < bound)) {
            return 0;
        }
        // Both may exceed Long.MAX_VALUE, and are read as unsigned.
        long distance = rising ? bound - start : start - bound;
        long stride = rising ? step : -step;
        if (step == 0 || rising != (step > 0) || (this == NOT_EQUAL && Long.remainderUnsigned(distance, stride) != 0)) {
            throw new IllegalArgumentException(place + ": the loop never ends: from " + start + " in steps of " + step
                    + ", its variable stays " + symbol + " " + bound);
        }
        long lastOffset = inclusive ? distance : distance - 1;
        long steps = stride == 1 ? lastOffset : divideUnsigned(lastOffset, stride);
        return steps < 0 || steps == Long.MAX_VALUE ? Long.MAX_VALUE : steps + 1;
    }

    long trips(long start, double bound, long step, String place) {
        if (this == NOT_EQUAL && bound != Math.rint(bound)) {
            throw new IllegalArgumentException(place + ": the loop never ends: its variable stays != " + bound);
        }
        double whole = this == LESS || this == GREATER_OR_EQUAL ? Math.ceil(bound) : Math.floor(bound);
        return Double.isNaN(bound) ? 0 : trips(start, (long) whole, step, place);
    }

    private boolean isUpperBound() {
        return this == LESS || this == LESS_OR_EQUAL;
    }

    private static long divideUnsigned(long dividend, long divisor) {
        return (dividend | divisor) >= 0 ? dividend / divisor : Long.divideUnsigned(dividend, divisor);
    }
}
