package org.jompe.translator.model;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.WhileStmt;
import java.util.ArrayList;
import java.util.List;

/** Where pattern variables are in scope, after sections 6.3.1 and 6.3.2 of the Java Language Specification. */
final class Patterns {
    private Patterns() {}

    /** Returns the patterns that have matched when a condition has a value. */
    static List<TypePatternExpr> matchedWhen(Expression condition, boolean value) {
        List<TypePatternExpr> matched = new ArrayList<>();
        collect(condition, value, matched);
        return matched;
    }

    /** Returns the patterns that have matched when a statement completes. */
    static List<TypePatternExpr> matchedAfter(Statement statement) {
        if (statement instanceof LabeledStmt labelled) {
            return matchedAfter(labelled.getStatement());
        }
        if (statement instanceof IfStmt choice
                && choice.getCondition().findFirst(TypePatternExpr.class).isPresent()) {
            boolean thenCompletes = Flow.completes(choice.getThenStmt());
            boolean elseCompletes = choice.getElseStmt().map(Flow::completes).orElse(true);
            return thenCompletes == elseCompletes ? List.of() : matchedWhen(choice.getCondition(), thenCompletes);
        }
        Expression condition = statement instanceof WhileStmt loop
                ? loop.getCondition()
                : statement instanceof DoStmt loop
                        ? loop.getCondition()
                        : statement instanceof ForStmt loop ? loop.getCompare().orElse(null) : null;
        List<TypePatternExpr> matched = condition == null ? List.of() : matchedWhen(condition, false);
        return matched.isEmpty() || Flow.isTargetOf(BreakStmt.class, statement) ? List.of() : matched;
    }

    private static void collect(Expression condition, boolean value, List<TypePatternExpr> matched) {
        Expression bare = Expressions.unwrap(condition);
        if (bare instanceof InstanceOfExpr test && value) {
            test.getPattern().ifPresent(pattern -> matched.addAll(pattern.findAll(TypePatternExpr.class)));
        } else if (bare instanceof UnaryExpr not && not.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
            collect(not.getExpression(), !value, matched);
        } else if (bare instanceof BinaryExpr both
                && both.getOperator() == (value ? BinaryExpr.Operator.AND : BinaryExpr.Operator.OR)) {
            collect(both.getLeft(), value, matched);
            collect(both.getRight(), value, matched);
        }
    }
}
