package org.jompe.translator.check;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/** Guesses from the shape of a racing write which clause the user forgot. */
final class RaceFix {
    private static final Set<String> REDUCIBLE = Set.of("+", "-", "*", "&", "|", "^", "&&", "||", "min", "max");

    private RaceFix() {}

    static String of(Use write, boolean readAfterwards, Uses uses) {
        Variable variable = write.variable();
        Node holder = Expressions.holderOf(write.node());
        if (Tokens.same(holder, write.node()) || !(holder instanceof UnaryExpr || holder instanceof AssignExpr)) {
            return "name `" + variable + "` in a `reduction` or `private` clause of the outer loop too";
        }
        Predicate<Expression> isVariable = expression -> variable.equals(uses.variableOf(expression));
        boolean primitive = variable.type() == null || ValueType.of(variable.type()) != ValueType.OTHER;
        boolean valueIsUsed = Expressions.holderOf(holder) instanceof Expression;
        Optional<String> operator = operatorOf(holder, isVariable).filter(REDUCIBLE::contains);
        if (primitive && !valueIsUsed && operator.isPresent()) {
            return "add `reduction(" + operator.get().replace('-', '+') + ":" + variable + ")`";
        }
        if (write.reads() || holder.findAll(Expression.class, isVariable).size() > 1) {
            return "update it in a `critical` block, or compute it from the loop's variable in a local of the body";
        }
        return readAfterwards
                ? "add `lastprivate(" + variable
                        + ")` to keep the last iteration's value, or assign it in a `critical` block"
                : "add `private(" + variable + ")`, or declare it inside the loop";
    }

    private static Optional<String> operatorOf(Node write, Predicate<Expression> isVariable) {
        if (!(write instanceof AssignExpr assignment)) {
            return Optional.of("+");
        }
        if (assignment.getOperator() != AssignExpr.Operator.ASSIGN) {
            return assignment.getOperator().toBinaryOperator().map(BinaryExpr.Operator::asString);
        }
        Expression value = Expressions.unwrap(assignment.getValue());
        if (value instanceof BinaryExpr binary && isTerm(binary, symbolOf(binary), isVariable)) {
            return Optional.of(symbolOf(binary));
        }
        if (value instanceof MethodCallExpr call && call.getArguments().stream().anyMatch(isVariable)) {
            return Optional.of(call.getNameAsString());
        }
        return extremeOf(assignment, isVariable);
    }

    /** Returns whether the variable is an operand in a chain of one operator, and is not subtracted. */
    private static boolean isTerm(Expression chain, String symbol, Predicate<Expression> isVariable) {
        if (Expressions.unwrap(chain) instanceof BinaryExpr binary
                && symbolOf(binary).equals(symbol)) {
            return isTerm(binary.getLeft(), symbol, isVariable)
                    || (binary.getOperator() != BinaryExpr.Operator.MINUS
                            && isTerm(binary.getRight(), symbol, isVariable));
        }
        return isVariable.test(chain);
    }

    private static String symbolOf(BinaryExpr binary) {
        return binary.getOperator().asString().replace('-', '+');
    }

    /** Recognises {@code if (x > peak) peak = x;}. */
    private static Optional<String> extremeOf(AssignExpr assignment, Predicate<Expression> isVariable) {
        Optional<Node> guard = assignment
                .getParentNode()
                .flatMap(Node::getParentNode)
                .flatMap(node -> node instanceof BlockStmt ? node.getParentNode() : Optional.of(node));
        if (guard.orElse(null) instanceof IfStmt choice
                && choice.getCondition() instanceof BinaryExpr test
                && test.getOperator().asString().matches("[<>]=?")
                && isVariable.test(test.getLeft()) != isVariable.test(test.getRight())) {
            boolean less = test.getOperator().asString().startsWith("<");
            return Optional.of(less == isVariable.test(test.getLeft()) ? "max" : "min");
        }
        return Optional.empty();
    }
}
