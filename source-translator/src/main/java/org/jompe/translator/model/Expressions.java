package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.LiteralStringValueExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import java.util.OptionalLong;

/** Small questions about expressions. */
public final class Expressions {
    private Expressions() {}

    /** Returns an expression without the parentheses around it. */
    public static Expression unwrap(Expression expression) {
        return expression instanceof EnclosedExpr enclosed ? unwrap(enclosed.getInner()) : expression;
    }

    /** Returns the node that holds an expression, looking through parentheses; for a root, the expression itself. */
    public static Node holderOf(Node expression) {
        Node parent = expression.getParentNode().orElse(null);
        return parent == null ? expression : parent instanceof EnclosedExpr ? holderOf(parent) : parent;
    }

    /** Returns whether an operator is {@code ++} or {@code --}. */
    public static boolean steps(UnaryExpr unary) {
        return unary.getOperator().asString().length() == 2;
    }

    /** Returns whether an operator is {@code &&} or {@code ||}. */
    public static boolean shortCircuits(BinaryExpr binary) {
        return binary.getOperator() == BinaryExpr.Operator.AND || binary.getOperator() == BinaryExpr.Operator.OR;
    }

    /** Returns whether a call is of one of {@code Omp}'s routines without arguments, by its class or a static import. */
    public static boolean callsOmp(MethodCallExpr call, String routine) {
        if (!call.getNameAsString().equals(routine) || call.getArguments().isNonEmpty()) {
            return false;
        }
        return call.getScope()
                .map(scope -> scope.toString().matches("(org\\.jompe\\.)?Omp"))
                .orElseGet(() -> call.findCompilationUnit().stream()
                        .flatMap(unit -> unit.getImports().stream())
                        .anyMatch(name -> name.isStatic()
                                && name.getNameAsString().matches("org\\.jompe\\.Omp(\\." + routine + ")?")));
    }

    /** Returns whether an expression is a literal, perhaps with a sign. */
    public static boolean isLiteral(Expression expression) {
        Expression bare = unwrap(expression);
        return bare instanceof UnaryExpr unary ? unary.getExpression().isLiteralExpr() : bare.isLiteralExpr();
    }

    /** Returns the value of a whole number that is written out, perhaps negative. */
    public static OptionalLong wholeNumber(Expression expression) {
        Expression bare = unwrap(expression);
        if (bare instanceof UnaryExpr unary && unary.getOperator() == UnaryExpr.Operator.MINUS) {
            return wholeNumber(unary.getExpression()).stream()
                    .map(value -> -value)
                    .findFirst();
        }
        if (!bare.isIntegerLiteralExpr() && !bare.isLongLiteralExpr()) {
            return OptionalLong.empty();
        }
        String digits = ((LiteralStringValueExpr) bare).getValue().replaceAll("[_lL]", "");
        return digits.matches("0|[1-9]\\d{0,17}|0[xX]\\p{XDigit}{1,7}")
                ? OptionalLong.of(Long.decode(digits))
                : OptionalLong.empty();
    }

    /** JavaParser wraps the value after the arrow of a lambda, or of a switch expression's rule, in a statement. */
    public static boolean isValueAfterArrow(Statement statement) {
        Node parent = statement.getParentNode().orElseThrow();
        return statement instanceof ExpressionStmt
                && (parent instanceof LambdaExpr
                        || (parent instanceof SwitchEntry entry
                                && entry.getType() == SwitchEntry.Type.EXPRESSION
                                && entry.getParentNode().orElseThrow() instanceof SwitchExpr));
    }
}
