package org.jompe.translator.lower;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.stmt.ForEachStmt;
import java.util.Set;
import org.jompe.translator.model.Construct;

/** Tells the runtime whether a construct could reach a class that is still being initialised. */
final class ForeignCode {
    /** These are initialised long before any user's code, and never call back. */
    private static final Set<String> SETTLED_CLASSES =
            Set.of("Math", "StrictMath", "Integer", "Long", "Float", "Double");

    private ForeignCode() {}

    static boolean isReachableFrom(Construct construct) {
        return construct.body().stream().flatMap(Node::stream).anyMatch(ForeignCode::isForeign);
    }

    private static boolean isForeign(Node node) {
        if (node instanceof MethodCallExpr call) {
            return call.getScope().filter(ForeignCode::isSettled).isEmpty();
        }
        if (node instanceof FieldAccessExpr field) {
            return field.getScope().isNameExpr()
                    && Character.isUpperCase(field.getScope().toString().charAt(0))
                    && !isSettled(field.getScope());
        }
        return node instanceof ObjectCreationExpr || node instanceof ForEachStmt;
    }

    private static boolean isSettled(Expression scope) {
        return scope.isNameExpr() && SETTLED_CLASSES.contains(scope.asNameExpr().getNameAsString());
    }
}
