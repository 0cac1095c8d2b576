package org.jompe.translator.check;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jspecify.annotations.Nullable;

/**
 * A whole number as some expression plus a known amount, such as {@code n - 1}.
 *
 * @param base null if the number is known
 */
record Shifted(@Nullable Expression base, long amount) {
    /** Constants may be defined by each other, even in a circle. */
    private static final int MOST_DEFINITIONS = 8;

    /** Reads an expression as it is written. */
    static Shifted of(Expression expression, Uses uses) {
        return of(expression, uses, 0);
    }

    /** Reads an expression, with numbers for the variables that keep the number they start with. */
    static Shifted folding(Expression expression, Uses uses) {
        return of(expression, uses, MOST_DEFINITIONS);
    }

    /** Returns by how much this exceeds another, if that is known. */
    OptionalLong minus(Shifted other) {
        return Objects.equals(base, other.base) ? OptionalLong.of(amount - other.amount) : OptionalLong.empty();
    }

    private static Shifted of(Expression expression, Uses uses, int definitions) {
        Expression bare = Expressions.unwrap(expression);
        OptionalLong number = Expressions.wholeNumber(bare);
        if (number.isPresent()) {
            return new Shifted(null, number.getAsLong());
        }
        Optional<Shifted> known = bare instanceof BinaryExpr binary
                ? combine(
                        of(binary.getLeft(), uses, definitions),
                        binary.getOperator(),
                        of(binary.getRight(), uses, definitions))
                : Optional.ofNullable(definitions > 0 ? uses.variableOf(bare) : null)
                        .flatMap(Shifted::onlyValue)
                        .map(value -> of(value, uses, definitions - 1))
                        .filter(value -> value.base == null);
        return known.orElse(new Shifted(bare, 0));
    }

    private static Optional<Expression> onlyValue(Variable variable) {
        boolean fixed = variable.isConstant() || (variable.isLocal() && variable.isEffectivelyFinal());
        return fixed && variable.declaration().node() instanceof VariableDeclarator declarator
                ? declarator.getInitializer()
                : Optional.empty();
    }

    private static Optional<Shifted> combine(Shifted left, BinaryExpr.Operator operator, Shifted right) {
        if (right.base != null) {
            return operator == BinaryExpr.Operator.PLUS && left.base == null
                    ? combine(right, operator, left)
                    : Optional.empty();
        }
        boolean known = left.base == null;
        return Optional.ofNullable(
                switch (operator) {
                    case PLUS -> new Shifted(left.base, left.amount + right.amount);
                    case MINUS -> new Shifted(left.base, left.amount - right.amount);
                    case MULTIPLY -> known ? new Shifted(null, left.amount * right.amount) : null;
                    case DIVIDE -> known && right.amount != 0 ? new Shifted(null, left.amount / right.amount) : null;
                    case LEFT_SHIFT -> known ? new Shifted(null, left.amount << right.amount) : null;
                    default -> null;
                });
    }
}
