package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;

/**
 * Finds the constructs that no thread may get past. A thread goes on after a {@code task} or a {@code masked} even if its
 * block always throws, but the Java after it may be valid only because nothing does.
 */
public final class DeadEnds {
    private DeadEnds() {}

    /** Returns whether a construct's block cannot complete, and javac may rely on that. */
    public static boolean isOne(Construct construct, Uses uses) {
        if (construct.completes()) {
            return false;
        }
        Node deadEnd = construct.statements().get(construct.statements().size() - 1);
        Node junction = deadEnd.getParentNode().orElseThrow();
        while (endsWithItsPart(junction)) {
            deadEnd = junction;
            junction = junction.getParentNode().orElseThrow();
        }
        return needsValue(junction)
                || owesFinalFields(junction)
                || (junction instanceof Statement statement
                        && !Patterns.matchedAfter(statement).isEmpty())
                || decidesAssignment(junction, deadEnd, uses);
    }

    private static boolean endsWithItsPart(Node node) {
        return node instanceof CatchClause
                || node instanceof SwitchEntry
                || (node instanceof Statement statement && !repeats(statement) && !Flow.completes(statement));
    }

    /** Whether these loops complete does not depend on whether their bodies do. */
    private static boolean repeats(Statement statement) {
        return statement.isWhileStmt() || statement.isForStmt() || statement.isForEachStmt();
    }

    private static boolean needsValue(Node node) {
        if (node instanceof LambdaExpr) {
            return node.findFirst(
                            ReturnStmt.class,
                            exit -> exit.getExpression().isEmpty() && Tokens.same(Flow.targetOf(exit), node))
                    .isEmpty();
        }
        return node instanceof SwitchExpr
                || (node instanceof MethodDeclaration method
                        && !method.getType().isVoidType());
    }

    private static boolean owesFinalFields(Node node) {
        return node instanceof ConstructorDeclaration
                && node.getParentNode().orElseThrow() instanceof TypeDeclaration<?> type
                && type.getFields().stream()
                        .filter(field -> field.isFinal() && !field.isStatic())
                        .flatMap(field -> field.getVariables().stream())
                        .anyMatch(field -> field.getInitializer().isEmpty());
    }

    /** Returns whether a variable is assigned on some of the paths that meet at a junction, and that matters later. */
    private static boolean decidesAssignment(Node junction, Node deadEnd, Uses uses) {
        Place end = Place.of(Tokens.last(junction));
        for (AssignExpr assignment : junction.findAll(AssignExpr.class)) {
            Variable variable = uses.variableOf(assignment.getTarget());
            Node declaration =
                    variable == null ? null : variable.root().declaration().node();
            if (variable == null || declaration == null || junction.isAncestorOf(declaration)) {
                continue;
            }
            boolean readLater = variable.root().kind() == Variable.Kind.BLANK_LOCAL
                    && junction instanceof Statement statement
                    && !repeats(statement)
                    && !deadEnd.isAncestorOf(assignment)
                    && variable.uses().stream().anyMatch(use -> use.reads() && end.isBefore(use.place()));
            if (readLater || variable.declaration().isFinal()) {
                return true;
            }
        }
        return false;
    }
}
