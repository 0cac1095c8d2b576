package org.jompe.translator.model;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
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
 * @param condition for {@code atomic compare}, the comparison under which it changes
 * @param captures whether the statement also stores a value of the target elsewhere
 */
public record Atomic(
        Expression target,
        @Nullable Expression change,
        @Nullable Expression condition,
        boolean captures) {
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
        boolean compares = directive.has(ClauseKind.COMPARE);
        List<Statement> parts = partsOf(statement);
        Atomic atomic =
                compares && parts.stream().anyMatch(Statement::isIfStmt) ? comparing(parts) : plain(form, parts);
        if (atomic == null) {
            ClauseKind wanted = compares ? ClauseKind.COMPARE : form;
            throw new Problem(
                    Place.of(statement),
                    "this statement is not an `atomic " + wanted + "`",
                    example(wanted) + "; for anything else, use `critical`");
        }
        return atomic;
    }

    private static @Nullable Atomic plain(ClauseKind form, List<Statement> parts) {
        Expression first = parts.isEmpty() ? null : expressionOf(parts.get(0));
        if (first == null || parts.size() == 1) {
            return first == null ? null : single(form, first);
        }
        Expression second = parts.size() == 2 && form == ClauseKind.CAPTURE ? expressionOf(parts.get(1)) : null;
        return second == null ? null : pair(first, second);
    }

    /** Reads {@code if (x < e) x = d;}, with {@code v = x} before it, after it or in its {@code else}, or {@code r = x == e}. */
    private static @Nullable Atomic comparing(List<Statement> parts) {
        IfStmt choice = parts.stream()
                .filter(Statement::isIfStmt)
                .findFirst()
                .orElseThrow()
                .asIfStmt();
        List<Statement> captures = new ArrayList<>(parts);
        captures.remove(choice);
        choice.getElseStmt().ifPresent(captures::add);
        Expression condition = Expressions.unwrap(choice.getCondition());
        Expression result = expressionOf(parts.get(0));
        if (result instanceof AssignExpr assignment && assignment.getTarget().equals(condition)) {
            condition = storedValue(result);
            captures.remove(0);
        }
        Expression store = expressionOf(choice.getThenStmt());
        Atomic write = store == null ? null : single(ClauseKind.WRITE, store);
        boolean fits = write != null
                && condition instanceof BinaryExpr test
                && test.getOperator().asString().matches("[<>]=?|[=!]=")
                && Stream.of(test.getLeft(), test.getRight())
                        .map(Expressions::unwrap)
                        .anyMatch(write.target::equals)
                && captures.stream().allMatch(part -> write.target.equals(storedValue(expressionOf(part))));
        return write != null && fits
                ? new Atomic(write.target, store, condition, parts.size() > 1 || choice.hasElseBranch())
                : null;
    }

    private static List<Statement> partsOf(Statement statement) {
        return statement instanceof BlockStmt block ? block.getStatements() : List.of(statement);
    }

    /** Returns the one expression that a statement evaluates, in braces or not, or null. */
    private static @Nullable Expression expressionOf(Statement statement) {
        List<Statement> parts = partsOf(statement);
        return parts.size() == 1 && parts.get(0) instanceof ExpressionStmt only ? only.getExpression() : null;
    }

    private static @Nullable Atomic single(ClauseKind form, Expression expression) {
        Expression stored = storedValue(expression);
        return switch (form) {
            case READ -> stored != null && isPlace(stored) ? new Atomic(stored, null, null, true) : null;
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
    private static @Nullable Expression storedValue(@Nullable Expression expression) {
        return expression instanceof AssignExpr assignment && assignment.getOperator() == AssignExpr.Operator.ASSIGN
                ? Expressions.unwrap(assignment.getValue())
                : null;
    }

    private static @Nullable Atomic changing(Expression change, boolean captures) {
        Expression target = change instanceof AssignExpr assignment
                ? assignment.getTarget()
                : change instanceof UnaryExpr unary && Expressions.steps(unary) ? unary.getExpression() : null;
        return target != null && isPlace(Expressions.unwrap(target))
                ? new Atomic(Expressions.unwrap(target), change, null, captures)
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
            case COMPARE -> "write `if (x < value) x = value;` or `{ r = x == old; if (r) x = value; }`";
            default ->
                "write `x++;`, `x += value;` or `x = x + value;`, or add `read`, `write`, `capture` or `compare`";
        };
    }
}
