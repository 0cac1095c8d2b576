package org.jompe.translator.model;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The statement of an {@code atomic}.
 *
 * @param target the variable or element that is accessed atomically
 * @param change the expression that changes it, or null if it is only read
 * @param captures whether the statement also stores a value of the target elsewhere
 */
public record Atomic(Expression target, @Nullable Expression change, boolean captures) {
    static Atomic read(Directive directive, Statement statement) {
        List<ClauseKind> forms = Stream.of(ClauseKind.CAPTURE, ClauseKind.READ, ClauseKind.WRITE, ClauseKind.UPDATE)
                .filter(directive::has)
                .toList();
        if (forms.size() > 1 && !forms.equals(List.of(ClauseKind.CAPTURE, ClauseKind.UPDATE))) {
            throw new Problem(
                    directive.place(),
                    "`" + forms.get(0) + "` cannot go with `" + forms.get(1) + "`",
                    "remove one of them");
        }
        ClauseKind form = forms.isEmpty() ? ClauseKind.UPDATE : forms.get(0);
        List<Statement> parts = statement instanceof BlockStmt block ? block.getStatements() : List.of(statement);
        List<Expression> expressions = parts.stream().allMatch(Statement::isExpressionStmt)
                ? parts.stream()
                        .map(part -> ((ExpressionStmt) part).getExpression())
                        .toList()
                : List.of();
        Atomic atomic = expressions.size() == 1
                ? single(form, expressions.get(0))
                : expressions.size() == 2 && form == ClauseKind.CAPTURE
                        ? pair(expressions.get(0), expressions.get(1))
                        : null;
        if (atomic == null) {
            throw new Problem(
                    Place.of(statement),
                    "this statement is not an `atomic " + form + "`",
                    example(form) + "; for anything else, use `critical`");
        }
        return atomic;
    }

    private static @Nullable Atomic single(ClauseKind form, Expression expression) {
        Expression stored = storedValue(expression);
        return switch (form) {
            case READ -> stored != null && isPlace(stored) ? new Atomic(stored, null, true) : null;
            case WRITE -> stored != null ? changing(expression, false) : null;
            case CAPTURE -> stored != null ? changing(stored, true) : null;
            default -> {
                Atomic update = changing(expression, false);
                yield update != null && (stored == null || mentions(stored, update.target)) ? update : null;
            }
        };
    }

    private static @Nullable Atomic pair(Expression first, Expression second) {
        Atomic afterwards = changing(second, true);
        if (afterwards != null && afterwards.target.equals(storedValue(first))) {
            return afterwards;
        }
        Atomic before = changing(first, true);
        return before != null && before.target.equals(storedValue(second)) ? before : null;
    }

    /** Returns the right side of a plain assignment, or null. */
    private static @Nullable Expression storedValue(Expression expression) {
        return expression instanceof AssignExpr assignment && assignment.getOperator() == AssignExpr.Operator.ASSIGN
                ? Expressions.unwrap(assignment.getValue())
                : null;
    }

    private static @Nullable Atomic changing(Expression change, boolean captures) {
        Expression target = change instanceof AssignExpr assignment
                ? assignment.getTarget()
                : change instanceof UnaryExpr unary && Expressions.steps(unary) ? unary.getExpression() : null;
        return target != null && isPlace(Expressions.unwrap(target))
                ? new Atomic(Expressions.unwrap(target), change, captures)
                : null;
    }

    private static boolean isPlace(Expression expression) {
        return expression.isNameExpr() || expression.isFieldAccessExpr() || expression.isArrayAccessExpr();
    }

    /** Returns whether an expression holds another, as written. */
    public static boolean mentions(Expression whole, Expression part) {
        return whole.findFirst(Expression.class, part::equals).isPresent();
    }

    private static String example(ClauseKind form) {
        return switch (form) {
            case READ -> "write `v = x;`";
            case WRITE -> "write `x = value;`";
            case CAPTURE -> "write `v = x++;`, `v = x += value;` or `{ v = x; x += value; }`";
            default -> "write `x++;`, `x += value;` or `x = x + value;`, or add `read`, `write` or `capture`";
        };
    }
}
