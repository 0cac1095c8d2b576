package org.jompe.translator.check;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Loop;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/**
 * No iteration unconditionally reads an element that another unconditionally writes, as in {@code a[i] = a[i - 1] + 1}.
 * Only what is certain is refused: both indices are the counter plus a number, and the step and bounds let them meet.
 */
final class LoopCarriedDependenceCheck implements Check {
    private record Access(ArrayAccessExpr node, Variable array, long offset, boolean writes) {}

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (!construct.kind().isLoop() || !(construct.loop() instanceof Loop.Counted loop)) {
            return;
        }
        List<Access> accesses = certainAccesses(construct, loop, uses);
        for (Access write : accesses.stream().filter(Access::writes).toList()) {
            for (Access other : accesses) {
                if (!other.writes()
                        && other.array().equals(write.array())
                        && meet(loop, write.offset() - other.offset())) {
                    problems.report(
                            Place.of(other.node()),
                            "`" + other.node() + "` is the element that another iteration writes as `" + write.node()
                                    + "`",
                            "write to a second array, or keep the loop serial; if this is meant, add `shared("
                                    + write.array() + ")`");
                }
            }
        }
    }

    private static List<Access> certainAccesses(Construct construct, Loop.Counted loop, Uses uses) {
        List<Access> accesses = new ArrayList<>();
        List<Statement> body = loop.body() instanceof BlockStmt block ? block.getStatements() : List.of(loop.body());
        for (Statement statement : body) {
            if (statement.findFirst(ContinueStmt.class).isPresent()) {
                break;
            }
            boolean governed = construct.children().stream().anyMatch(child -> child.governs(statement));
            if (statement instanceof ExpressionStmt && !governed) {
                for (ArrayAccessExpr node : statement.findAll(ArrayAccessExpr.class)) {
                    Variable array = uses.variableOf(node.getName());
                    OptionalLong offset = offsetOf(node.getIndex(), uses.counterOf(loop), uses);
                    if (array != null
                            && offset.isPresent()
                            && isImplicitlyShared(array, construct)
                            && always(node, statement)) {
                        accesses.add(new Access(node, array, offset.getAsLong(), isTarget(node)));
                    }
                }
            }
        }
        return accesses;
    }

    private static boolean isImplicitlyShared(Variable array, Construct construct) {
        return construct.isShared(array) && !construct.listsAsShared(array.root());
    }

    private static boolean isTarget(ArrayAccessExpr element) {
        return Expressions.holderOf(element) instanceof AssignExpr assignment
                && Tokens.same(Expressions.unwrap(assignment.getTarget()), element);
    }

    private static boolean always(Node access, Statement statement) {
        for (Node node = access;
                !Tokens.same(node, statement);
                node = node.getParentNode().orElseThrow()) {
            boolean shortCircuits = node instanceof BinaryExpr binary
                    && (binary.getOperator() == BinaryExpr.Operator.AND
                            || binary.getOperator() == BinaryExpr.Operator.OR);
            if (shortCircuits
                    || node instanceof ConditionalExpr
                    || node instanceof SwitchExpr
                    || node instanceof LambdaExpr) {
                return false;
            }
        }
        return true;
    }

    private static OptionalLong offsetOf(Expression index, Variable counter, Uses uses) {
        if (counter.equals(uses.variableOf(index))) {
            return OptionalLong.of(0);
        }
        if (Expressions.unwrap(index) instanceof BinaryExpr sum) {
            boolean adds = sum.getOperator() == BinaryExpr.Operator.PLUS;
            if (counter.equals(uses.variableOf(sum.getLeft()))
                    && (adds || sum.getOperator() == BinaryExpr.Operator.MINUS)) {
                return Expressions.wholeNumber(sum.getRight()).stream()
                        .map(number -> adds ? number : -number)
                        .findFirst();
            }
            if (counter.equals(uses.variableOf(sum.getRight())) && adds) {
                return Expressions.wholeNumber(sum.getLeft());
            }
        }
        return OptionalLong.empty();
    }

    /** Returns whether two iterations lie a distance apart. Bounds that are not numbers are taken to be wide enough. */
    private static boolean meet(Loop.Counted loop, long distance) {
        OptionalLong step = loop.constantStep();
        if (distance == 0 || step.orElse(0) == 0 || distance % step.getAsLong() != 0) {
            return false;
        }
        OptionalLong start = Expressions.wholeNumber(loop.start());
        OptionalLong bound = Expressions.wholeNumber(loop.bound());
        if (start.isEmpty() || bound.isEmpty()) {
            return true;
        }
        long span = (bound.getAsLong() - start.getAsLong()) * Long.signum(step.getAsLong());
        boolean inclusive =
                loop.test() == BinaryExpr.Operator.LESS_EQUALS || loop.test() == BinaryExpr.Operator.GREATER_EQUALS;
        return Math.abs(distance) < span + (inclusive ? 1 : 0);
    }
}
