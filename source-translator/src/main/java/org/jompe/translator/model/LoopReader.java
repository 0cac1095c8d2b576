package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jspecify.annotations.Nullable;

/** Recognises OpenMP's canonical loop form, and says what is wrong with a loop that lacks it. */
final class LoopReader {
    private static final Map<BinaryExpr.Operator, BinaryExpr.Operator> MIRRORED = Map.of(
            BinaryExpr.Operator.LESS, BinaryExpr.Operator.GREATER,
            BinaryExpr.Operator.LESS_EQUALS, BinaryExpr.Operator.GREATER_EQUALS,
            BinaryExpr.Operator.GREATER, BinaryExpr.Operator.LESS,
            BinaryExpr.Operator.GREATER_EQUALS, BinaryExpr.Operator.LESS_EQUALS,
            BinaryExpr.Operator.NOT_EQUALS, BinaryExpr.Operator.NOT_EQUALS);

    private record Step(String counter, @Nullable Expression amount, boolean subtracts) {}

    private LoopReader() {}

    static Loop read(Directive directive, Statement statement) {
        int depth = Integer.parseInt(directive.word(ClauseKind.COLLAPSE).orElse("1"));
        if (depth > 1) {
            return nest(statement, depth);
        }
        if (statement instanceof ForEachStmt each) {
            return new Loop.Each(each.getVariable(), each.getIterable(), each.getBody());
        }
        if (statement instanceof ForStmt loop) {
            return counted(loop);
        }
        throw new Problem(
                directive.place(),
                "`" + directive.kind() + "` has to be followed by a `for` loop",
                "put it directly before the loop; the number of iterations must be known when the loop starts");
    }

    private static Loop nest(Statement outermost, int depth) {
        List<Loop.Counted> levels = new ArrayList<>();
        for (Statement next = outermost;
                levels.size() < depth;
                next = levels.get(levels.size() - 1).body()) {
            if (!(soleStatement(next) instanceof ForStmt loop)) {
                throw new Problem(
                        Place.of(next),
                        "`collapse(" + depth + ")` needs " + depth
                                + " `for` loops with counters, and nothing between them",
                        "move other statements into the innermost loop, or collapse fewer");
            }
            Loop.Counted level = counted(loop);
            if (level.declarators().size() > 1) {
                throw new Problem(
                        Place.of(loop),
                        "a collapsed loop declares its counter only",
                        "declare the rest before the loops");
            }
            levels.add(level);
        }
        return new Loop.Nest(List.copyOf(levels));
    }

    private static Statement soleStatement(Statement statement) {
        if (statement instanceof BlockStmt block && block.getStatements().size() == 1) {
            return soleStatement(block.getStatement(0));
        }
        return statement instanceof LabeledStmt labelled ? soleStatement(labelled.getStatement()) : statement;
    }

    private static Loop.Counted counted(ForStmt loop) {
        Step step = stepOf(loop);
        String name = step.counter();
        Expression condition = loop.getCompare().map(Expressions::unwrap).orElse(null);
        if (!(condition instanceof BinaryExpr test)
                || !MIRRORED.containsKey(test.getOperator())
                || !(isName(test.getLeft(), name) || isName(test.getRight(), name))) {
            throw new Problem(
                    Place.of(condition == null ? loop : condition),
                    "the test of a parallel loop has to compare `" + name + "` with a bound",
                    "write it like `" + name + " < n`, with <, <=, >, >= or !=");
        }
        boolean onLeft = isName(test.getLeft(), name);
        List<VariableDeclarator> declarators =
                loop.getInitialization().getFirst().orElse(null) instanceof VariableDeclarationExpr declaration
                        ? declaration.getVariables()
                        : List.of();
        Loop.Counted counted = new Loop.Counted(
                Expressions.unwrap(onLeft ? test.getLeft() : test.getRight()),
                declarators,
                startOf(loop, declarators, name),
                onLeft ? test.getOperator() : MIRRORED.getOrDefault(test.getOperator(), test.getOperator()),
                onLeft ? test.getRight() : test.getLeft(),
                step.amount(),
                step.subtracts(),
                loop.getBody());
        requireInvariant(counted.bound(), name);
        if (step.amount() != null) {
            requireInvariant(step.amount(), name);
        }
        declarators.forEach(declarator -> requireInvariant(declarator, name));
        return counted;
    }

    private static Expression startOf(ForStmt loop, List<VariableDeclarator> declarators, String name) {
        for (VariableDeclarator declarator : declarators) {
            if (declarator.getNameAsString().equals(name)
                    && declarator.getInitializer().isPresent()) {
                return declarator.getInitializer().get();
            }
        }
        if (loop.getInitialization().size() == 1
                && loop.getInitialization().get(0) instanceof AssignExpr assignment
                && assignment.getOperator() == AssignExpr.Operator.ASSIGN
                && isName(assignment.getTarget(), name)) {
            return assignment.getValue();
        }
        throw new Problem(
                Place.of(loop),
                "a parallel loop has to start by setting `" + name + "`, and nothing else",
                "write it like `for (int " + name + " = 0; ...`");
    }

    private static Step stepOf(ForStmt loop) {
        Expression update = loop.getUpdate().size() == 1 ? loop.getUpdate().get(0) : null;
        if (update instanceof UnaryExpr unary
                && Expressions.unwrap(unary.getExpression()) instanceof NameExpr counter) {
            return new Step(
                    counter.getNameAsString(),
                    null,
                    unary.getOperator().asString().equals("--"));
        }
        if (update instanceof AssignExpr assignment && assignment.getTarget() instanceof NameExpr counter) {
            String name = counter.getNameAsString();
            AssignExpr.Operator operator = assignment.getOperator();
            if (operator == AssignExpr.Operator.PLUS || operator == AssignExpr.Operator.MINUS) {
                return new Step(name, assignment.getValue(), operator == AssignExpr.Operator.MINUS);
            }
            if (operator == AssignExpr.Operator.ASSIGN
                    && Expressions.unwrap(assignment.getValue()) instanceof BinaryExpr sum) {
                boolean adds = sum.getOperator() == BinaryExpr.Operator.PLUS;
                if (isName(sum.getLeft(), name) && (adds || sum.getOperator() == BinaryExpr.Operator.MINUS)) {
                    return new Step(name, sum.getRight(), !adds);
                }
                if (isName(sum.getRight(), name) && adds) {
                    return new Step(name, sum.getLeft(), false);
                }
            }
        }
        throw new Problem(
                Place.of(loop.getUpdate().getLast().map(Node.class::cast).orElse(loop)),
                "a parallel loop has to advance one variable by a fixed step",
                "write it like `i++` or `i += step`, and compute any other variable from `i` in the body");
    }

    private static void requireInvariant(Node part, String name) {
        part.findFirst(NameExpr.class, use -> use.getNameAsString().equals(name))
                .ifPresent(use -> {
                    throw new Problem(
                            Place.of(use),
                            "this is evaluated once, before the loop starts, so it cannot depend on `" + name + "`",
                            "rewrite the header so that its bound and its step stay the same throughout");
                });
    }

    private static boolean isName(Expression expression, String name) {
        return Expressions.unwrap(expression) instanceof NameExpr use
                && use.getNameAsString().equals(name);
    }
}
