package org.jompe.translator.model;

import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;

/** Whether statements can complete normally, after section 14.22 of the Java Language Specification. */
public final class Flow {
    private Flow() {}

    /** Returns false only if javac, too, holds that a statement cannot complete normally. */
    public static boolean completes(Statement statement) {
        if (statement instanceof BlockStmt block) {
            return block.getStatements().getLast().map(Flow::completes).orElse(true);
        }
        if (statement instanceof IfStmt choice) {
            return completes(choice.getThenStmt())
                    || choice.getElseStmt().map(Flow::completes).orElse(true);
        }
        if (statement instanceof SynchronizedStmt locked) {
            return completes(locked.getBody());
        }
        if (statement instanceof TryStmt attempt) {
            return attempt.getFinallyBlock().map(Flow::completes).orElse(true)
                    && (completes(attempt.getTryBlock())
                            || attempt.getCatchClauses().stream().anyMatch(handler -> completes(handler.getBody())));
        }
        if (isEndless(statement)) {
            return statement.findFirst(BreakStmt.class).isPresent();
        }
        return !(statement.isReturnStmt()
                || statement.isThrowStmt()
                || statement.isBreakStmt()
                || statement.isContinueStmt()
                || statement.isYieldStmt());
    }

    private static boolean isEndless(Statement statement) {
        return (statement instanceof WhileStmt loop && isTrue(loop.getCondition()))
                || (statement instanceof ForStmt counted
                        && counted.getCompare().map(Flow::isTrue).orElse(true));
    }

    private static boolean isTrue(Expression condition) {
        return condition instanceof BooleanLiteralExpr literal && literal.getValue();
    }
}
