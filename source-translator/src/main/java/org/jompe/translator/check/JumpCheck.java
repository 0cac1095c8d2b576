package org.jompe.translator.check;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchStmt;
import java.util.Optional;
import java.util.function.Predicate;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** No jump leaves a construct but a {@code region} or a {@code critical}. */
final class JumpCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (construct.kind().letsJumpsOut()) {
            return;
        }
        for (Statement body : construct.body()) {
            body.walk(Statement.class, statement -> {
                if (leaves(statement, body, construct)) {
                    problems.report(
                            Place.of(statement),
                            "`" + Tokens.first(statement).getText() + "` cannot leave a `" + construct.kind() + "`",
                            construct.kind().isLoop()
                                    ? "record the outcome in a variable, and use `continue` or `cancel for`"
                                    : "record the outcome in a variable, and act on it after the construct");
                }
            });
        }
    }

    private static boolean leaves(Statement jump, Statement body, Construct construct) {
        if (jump instanceof BreakStmt exit) {
            Predicate<Node> target = target(exit.getLabel(), node -> isLoop(node) || node instanceof SwitchStmt);
            boolean endsOwnBlock =
                    !construct.kind().isLoop() && construct.labels().stream().anyMatch(target);
            return !endsOwnBlock && !lands(jump, body, target);
        }
        if (jump instanceof ContinueStmt next) {
            Predicate<Node> target = target(next.getLabel(), JumpCheck::isLoop);
            boolean continuesOwnLoop =
                    (construct.kind().isLoop() && next.getLabel().isEmpty())
                            || construct.loopLabels().stream().anyMatch(target);
            return !continuesOwnLoop && !lands(jump, body, target);
        }
        if (jump.isYieldStmt()) {
            return !lands(jump, body, SwitchExpr.class::isInstance);
        }
        return jump.isReturnStmt()
                && !lands(jump, body, node -> node instanceof LambdaExpr || node instanceof BodyDeclaration);
    }

    private static Predicate<Node> target(Optional<SimpleName> label, Predicate<Node> unlabelled) {
        return label.<Predicate<Node>>map(name -> node -> node instanceof LabeledStmt labelled
                        && labelled.getLabel().equals(name))
                .orElse(unlabelled);
    }

    private static boolean isLoop(Node node) {
        return node instanceof NodeWithBody;
    }

    /** Returns whether a jump's target lies within the body. */
    private static boolean lands(Node jump, Statement body, Predicate<Node> target) {
        for (Node node = jump; !target.test(node); node = node.getParentNode().orElseThrow()) {
            if (Tokens.same(node, body)) {
                return false;
            }
        }
        return true;
    }
}
