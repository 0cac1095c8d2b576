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

/** Guesses from the shape of a racing write which clause the user forgot. */
final class RaceFix {
    private static final Set<String> REDUCIBLE = Set.of("+", "-", "*", "&", "|", "^", "&&", "||", "min", "max");

    private RaceFix() {}

    static String of(Use write, Uses uses) {
        Variable variable = write.variable();
        Node holder = Expressions.holderOf(write.node());
        if (holder.equals(write.node())) {
            return "name `" + variable + "` in a `reduction` or `private` clause of the outer loop too";
        }
        Predicate<Expression> isVariable = expression -> variable.equals(uses.variableOf(expression));
        boolean primitive = variable.type() == null || ValueType.of(variable.type()) != ValueType.OTHER;
        Optional<String> operator = operatorOf(holder, isVariable);
        if (primitive && operator.filter(REDUCIBLE::contains).isPresent()) {
            return "add `reduction(" + operator.get().replace('-', '+') + ":" + variable + ")`";
        }
        return operator.isPresent()
                ? "update it in a `critical` block, or add `private(" + variable + ")` if iterations do not share it"
                : "add `private(" + variable + ")`, or declare it inside the loop";
    }

    private static Optional<String> operatorOf(Node write, Predicate<Expression> isVariable) {
        if (write instanceof UnaryExpr) {
            return Optional.of("+");
        }
        AssignExpr assignment = (AssignExpr) write;
        if (assignment.getOperator() != AssignExpr.Operator.ASSIGN) {
            return assignment.getOperator().toBinaryOperator().map(BinaryExpr.Operator::asString);
        }
        Expression value = Expressions.unwrap(assignment.getValue());
        if (value instanceof BinaryExpr binary
                && value.findFirst(Expression.class, isVariable).isPresent()) {
            return Optional.of(binary.getOperator().asString());
        }
        if (value instanceof MethodCallExpr call && call.getArguments().stream().anyMatch(isVariable)) {
            return Optional.of(call.getNameAsString());
        }
        return extremeOf(assignment, isVariable);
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
