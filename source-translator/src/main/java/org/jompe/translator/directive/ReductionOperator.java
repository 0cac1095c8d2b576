package org.jompe.translator.directive;

import java.util.Arrays;
import java.util.Optional;

/** The built-in operators of {@code reduction}, under the names that the runtime has for them. */
public enum ReductionOperator {
    SUM("+"),
    PRODUCT("*"),
    AND("&"),
    OR("|"),
    XOR("^"),
    LOGICAL_AND("&&"),
    LOGICAL_OR("||"),
    MIN("min"),
    MAX("max");

    private final String symbol;

    ReductionOperator(String symbol) {
        this.symbol = symbol;
    }

    /** Returns the operator with a symbol, if it is built in. */
    public static Optional<ReductionOperator> of(String symbol) {
        return Arrays.stream(values())
                .filter(operator -> operator.symbol.equals(symbol))
                .findFirst();
    }

    /** Returns whether it is one of the arithmetic operators, as against the bitwise and logical ones. */
    public boolean isArithmetic() {
        return this == SUM || this == PRODUCT || this == MIN || this == MAX;
    }

    @Override
    public String toString() {
        return symbol;
    }
}
