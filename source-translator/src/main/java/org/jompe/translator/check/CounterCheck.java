package org.jompe.translator.check;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.type.Type;
import java.util.OptionalLong;
import java.util.Set;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Loop;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;

/** A loop's variable is an {@code int} or a {@code long}, which only the header advances, towards the bound. */
final class CounterCheck implements Check {
    private static final Set<String> TYPES = Set.of("int", "long");

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (construct.kind().isLoop()) {
            construct.loop().levels().forEach(level -> check(level, uses, problems));
        }
    }

    private static void check(Loop.Counted loop, Uses uses, Problems problems) {
        Variable counter = uses.counterOf(loop);
        Type type = counter.type();
        Expression step = loop.step();
        if (type == null ? loop.start().isDoubleLiteralExpr() : !TYPES.contains(type.asString())) {
            problems.report(
                    Place.of(loop.counter()),
                    "the variable of a parallel loop is an `int` or a `long`, and `" + counter + "` is not",
                    "count with an `int`, and compute `" + counter + "` from it in the body");
        } else if (step != null && step.isDoubleLiteralExpr()) {
            problems.report(Place.of(step), "the step of a parallel loop is a whole number", "write one");
        } else if (leadsAway(loop)) {
            problems.report(
                    Place.of(step == null ? loop.counter() : step),
                    "the step does not bring `" + counter + "` closer to its bound",
                    "reverse the comparison or the step");
        }
        for (Use use : counter.uses()) {
            if (use.writes()) {
                problems.report(
                        use.place(),
                        "`" + counter + "` is the variable of a parallel loop, so the body cannot change it",
                        "work on a copy, or put the stride in the header's step");
            }
        }
    }

    private static boolean leadsAway(Loop.Counted loop) {
        OptionalLong step = loop.constantStep();
        if (step.isEmpty() || loop.test() == BinaryExpr.Operator.NOT_EQUALS) {
            return step.orElse(1) == 0;
        }
        boolean rising = loop.test() == BinaryExpr.Operator.LESS || loop.test() == BinaryExpr.Operator.LESS_EQUALS;
        return rising ? step.getAsLong() <= 0 : step.getAsLong() >= 0;
    }
}
