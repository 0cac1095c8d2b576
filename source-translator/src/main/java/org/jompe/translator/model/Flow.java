package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Where control can go, after section 14.22 of the Java Language Specification. */
public final class Flow {
    private Flow() {}

    /** Returns false only if javac, too, holds that a statement cannot complete normally. */
    public static boolean completes(Statement statement) {
        boolean breakable = statement instanceof NodeWithBody
                || statement.isSwitchStmt()
                || statement.getParentNode().orElse(null) instanceof LabeledStmt;
        return reachesItsEnd(statement) || (breakable && isTargetOf(BreakStmt.class, statement));
    }

    /** Returns whether a statement holds a jump of some kind that ends or continues it. */
    static boolean isTargetOf(Class<? extends Statement> kind, Statement statement) {
        return statement
                .findFirst(kind, jump -> Tokens.same(targetOf(jump), statement))
                .isPresent();
    }

    /** Returns the statement, switch expression, lambda or member that a jump ends or continues, or null for no jump. */
    public static @Nullable Node targetOf(Statement jump) {
        Optional<SimpleName> name = jump instanceof BreakStmt exit
                ? exit.getLabel()
                : jump instanceof ContinueStmt next ? next.getLabel() : Optional.empty();
        Predicate<Node> isTarget;
        if (name.isPresent()) {
            isTarget = node ->
                    node instanceof LabeledStmt label && label.getLabel().equals(name.get());
        } else if (jump.isBreakStmt() || jump.isContinueStmt()) {
            isTarget = node -> node instanceof NodeWithBody || (jump.isBreakStmt() && node instanceof SwitchStmt);
        } else if (jump.isYieldStmt()) {
            isTarget = SwitchExpr.class::isInstance;
        } else if (jump.isReturnStmt()) {
            isTarget = node -> node instanceof LambdaExpr || node instanceof BodyDeclaration;
        } else {
            return null;
        }
        Node target = jump;
        while (target != null && !isTarget.test(target)) {
            target = target.getParentNode().orElse(null);
        }
        return target instanceof LabeledStmt label ? unlabelled(label) : target;
    }

    /** Returns false if what stands at a later place evidently never runs after a statement, loops apart. */
    public static boolean mayPrecede(Statement statement, Place later) {
        for (Node node = statement;
                Place.of(Tokens.last(node)).isBefore(later);
                node = node.getParentNode().orElseThrow()) {
            Node parent = node.getParentNode().orElseThrow();
            boolean returns = node instanceof BlockStmt block
                    && !Tokens.same(block, statement)
                    && !(parent instanceof TryStmt || parent instanceof CatchClause)
                    && block.getStatements()
                            .getLast()
                            .filter(Statement::isReturnStmt)
                            .isPresent();
            boolean inOtherBranch = (parent instanceof IfStmt
                            || (node instanceof SwitchEntry rule && rule.getType() != SwitchEntry.Type.STATEMENT_GROUP))
                    && later.isBefore(Place.of(Tokens.last(parent)));
            if (returns || inOtherBranch) {
                return false;
            }
        }
        return true;
    }

    static Statement unlabelled(Statement statement) {
        return statement instanceof LabeledStmt labelled ? unlabelled(labelled.getStatement()) : statement;
    }

    private static boolean completes(NodeList<Statement> statements) {
        return statements.getLast().map(Flow::completes).orElse(true);
    }

    private static boolean reachesItsEnd(Statement statement) {
        if (statement instanceof BlockStmt block) {
            return completes(block.getStatements());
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
        if (statement instanceof LabeledStmt labelled) {
            return completes(labelled.getStatement());
        }
        if (statement instanceof WhileStmt loop) {
            return !isTrue(loop.getCondition());
        }
        if (statement instanceof ForStmt loop) {
            return !loop.getCompare().map(Flow::isTrue).orElse(true);
        }
        if (statement instanceof DoStmt loop) {
            return !isTrue(loop.getCondition()) && (completes(loop.getBody()) || isTargetOf(ContinueStmt.class, loop));
        }
        if (statement instanceof SwitchStmt choice) {
            return reachesEndOf(choice.getEntries());
        }
        return !(statement.isReturnStmt()
                || statement.isThrowStmt()
                || statement.isBreakStmt()
                || statement.isContinueStmt()
                || statement.isYieldStmt());
    }

    private static boolean reachesEndOf(List<SwitchEntry> entries) {
        boolean exhaustive = entries.stream()
                .anyMatch(
                        entry -> entry.isDefault() || entry.getLabels().stream().anyMatch(Expression::isPatternExpr));
        return !exhaustive
                || completes(entries.get(entries.size() - 1).getStatements())
                || entries.stream()
                        .anyMatch(entry -> entry.getType() != SwitchEntry.Type.STATEMENT_GROUP
                                && completes(entry.getStatements()));
    }

    private static boolean isTrue(Expression condition) {
        return Expressions.unwrap(condition) instanceof BooleanLiteralExpr literal && literal.getValue();
    }
}
