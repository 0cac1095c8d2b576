package org.jompe.translator.lower;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.List;
import java.util.function.Predicate;
import org.jompe.translator.model.Atomic;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/**
 * Lowers {@code atomic}. The user's own statement does the arithmetic, so that javac narrows and converts as ever.
 *
 * <p>An array's element is changed by compare-and-set. A variable is changed under a lock: that of its cell, or for a field
 * the one of its simple name, which every way of naming the field shares.
 */
final class AtomicLowering {
    private final Construct construct;
    private final Atomic atomic;
    private final Emitter emitter;
    private final Context context;
    private final StringBuilder out = new StringBuilder("{ ");

    AtomicLowering(Construct construct, Emitter emitter, Context context) {
        this.construct = construct;
        this.atomic = construct.atomic();
        this.emitter = emitter;
        this.context = context;
    }

    String lower() {
        out.append(Trivia.between(construct.first(), Tokens.first(construct.statement()), context));
        if (atomic.target() instanceof ArrayAccessExpr element) {
            lowerElement(element);
        } else {
            evaluateOperands(AtomicLowering::hasEffects);
            out.append("synchronized (%s) { %s }".formatted(lock(), emitter.code(construct.statement(), context)));
        }
        return out + " }";
    }

    private void lowerElement(ArrayAccessExpr element) {
        String helper = emitter.names.runtime("OmpAtomic");
        String array = emitter.declare("var", "array", emitter.moved(element.getName(), context), context, out);
        String index = emitter.declare("int", "index", emitter.moved(element.getIndex(), context), context, out);
        evaluateOperands(operand -> !isConstant(operand));
        String get = "%s.get(%s, %s)".formatted(helper, array, index);
        String old = emitter.declare("var", "old", get, context, out);
        Expression change = atomic.change();
        Expression condition = atomic.condition();
        // Done again on the value that was found, the whole statement captures what it should.
        replaceTarget(old, context);
        if (change != null) {
            String value = emitter.declare("var", "value", old, context, out);
            Context attempt = context.nested();
            replaceTarget(value, attempt);
            String giveUp = condition == null ? "" : "if (!(%s)) break; ".formatted(emitter.moved(condition, attempt));
            out.append("for (;; %s = %s = %s) { %s%s; "
                            .formatted(value, old, get, giveUp, emitter.moved(change, attempt)))
                    .append("if (%s.replace(%s, %s, %s, %s)) break; } ".formatted(helper, array, index, old, value));
            if (condition != null) {
                context.replace(change, old + " = " + value);
            }
        }
        out.append(
                atomic.captures()
                        ? emitter.code(construct.statement(), context)
                        : Trivia.within(construct.statement(), context));
    }

    private String lock() {
        Variable variable = emitter.uses.variableOf(atomic.target());
        if (variable != null && context.storage(variable) == Context.Storage.CELL) {
            String spelling = context.spell(variable, "");
            return spelling.substring(0, spelling.length() - Cells.VALUE.length());
        }
        Expression target = atomic.target();
        return emitter.sites.lock(
                "atomic", target instanceof FieldAccessExpr field ? field.getNameAsString() : target.toString());
    }

    private void replaceTarget(String local, Context where) {
        construct
                .statement()
                .findAll(Expression.class, atomic.target()::equals)
                .forEach(mention -> where.replace(mention, local));
    }

    /** Evaluates the parts of the new value that do not involve the target, once and before the atomic step. */
    private void evaluateOperands(Predicate<Expression> wanted) {
        Expression condition = atomic.condition();
        if (condition != null) {
            evaluateOperands(condition, wanted); // The new value is needed only if it holds.
        } else if (atomic.change() instanceof AssignExpr assignment) {
            evaluateOperands(assignment.getValue(), wanted);
        }
    }

    private void evaluateOperands(Expression value, Predicate<Expression> wanted) {
        if (!Atomic.mentions(value, atomic.target())) {
            if (wanted.test(value) && !needsTargetType(value)) {
                context.replace(value, emitter.declare("var", "operand", emitter.moved(value, context), context, out));
            }
        } else if (!value.equals(atomic.target())) {
            List<? extends Node> parts =
                    value instanceof MethodCallExpr call ? call.getArguments() : value.getChildNodes();
            parts.stream()
                    .filter(Expression.class::isInstance)
                    .forEach(part -> evaluateOperands((Expression) part, wanted));
        }
    }

    private boolean isConstant(Expression operand) {
        Variable variable = emitter.uses.variableOf(operand);
        return Expressions.isLiteral(operand) || (variable != null && variable.isConstant());
    }

    private static boolean needsTargetType(Expression value) {
        return value.isLambdaExpr()
                || value.isMethodReferenceExpr()
                || (value instanceof ObjectCreationExpr creation
                        && creation.getType().isUsingDiamondOperator());
    }

    private static boolean hasEffects(Expression operand) {
        return operand.stream()
                .anyMatch(node -> node instanceof MethodCallExpr
                        || node instanceof ObjectCreationExpr
                        || node instanceof AssignExpr
                        || (node instanceof UnaryExpr unary && Expressions.steps(unary)));
    }
}
