package org.jompe.translator.lower;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import org.jompe.translator.model.Construct;
import org.jompe.translator.source.Tokens;

/**
 * Decides how javac learns which checked exceptions a construct throws.
 *
 * <p>Where nothing around the construct could take one, its lambda may throw none, and javac reports any on its own line.
 * Otherwise the lambda may throw anything, and a dead copy of the body stands beside it for javac to analyse.
 */
final class Exceptions {
    private Exceptions() {}

    static boolean needsDeadCopy(Construct construct) {
        return isHandled(construct.statement())
                && construct.body().stream().flatMap(Node::stream).anyMatch(Exceptions::mayThrow);
    }

    private static boolean mayThrow(Node node) {
        return node instanceof MethodCallExpr
                || node instanceof ObjectCreationExpr
                || node instanceof ThrowStmt
                || (node instanceof TryStmt attempt && attempt.getResources().isNonEmpty());
    }

    private static boolean isHandled(Node node) {
        Node parent = node.getParentNode().orElseThrow();
        if (parent instanceof CallableDeclaration<?> callable) {
            return callable.getThrownExceptions().isNonEmpty();
        }
        if (parent instanceof BodyDeclaration) {
            return !(parent instanceof InitializerDeclaration initialiser && initialiser.isStatic());
        }
        boolean caught = parent instanceof TryStmt attempt
                && attempt.getCatchClauses().isNonEmpty()
                && !Tokens.same(attempt.getFinallyBlock().orElse(null), node);
        return caught || parent instanceof LambdaExpr || isHandled(parent);
    }
}
