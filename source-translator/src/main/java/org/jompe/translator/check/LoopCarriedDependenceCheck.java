package org.jompe.translator.check;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Flow;
import org.jompe.translator.model.Loop;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * No iteration unconditionally reads an element that another unconditionally writes, as in {@code a[i] = a[i - 1] + 1}.
 * Only what is certain is refused: each index is a number or a counter plus one, and the steps and bounds let two meet.
 */
final class LoopCarriedDependenceCheck implements Check {
    private record Element(Variable array, List<Shifted> indices) {}

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (!construct.kind().isLoop() || construct.loop().levels().isEmpty()) {
            return;
        }
        Map<Element, ArrayAccessExpr> reads = new LinkedHashMap<>();
        Map<Element, ArrayAccessExpr> writes = new LinkedHashMap<>();
        for (ArrayAccessExpr node : certainAccesses(construct)) {
            Element element = elementOf(node, uses);
            if (element != null && isImplicitlyShared(element.array(), construct)) {
                Use.Access access = Uses.accessTo(node);
                if (access != Use.Access.WRITE) {
                    reads.putIfAbsent(element, node);
                }
                if (access != Use.Access.READ) {
                    writes.putIfAbsent(element, node);
                }
            }
        }
        reads.forEach((read, node) -> writes.keySet().stream()
                .filter(write -> meet(read, write, construct.loop().levels(), uses))
                .findFirst()
                .ifPresent(write -> problems.report(
                        Place.of(node),
                        "`" + node + "` is the element that another iteration writes as `" + writes.get(write) + "`",
                        "write to a second array, or keep the loop serial; if this is meant, add `shared("
                                + write.array() + ")`")));
    }

    private static List<ArrayAccessExpr> certainAccesses(Construct construct) {
        Statement body = construct.loop().body();
        Set<Place> governed = construct.children().stream()
                .flatMap(child -> child.statements().stream())
                .map(Place::of)
                .collect(Collectors.toSet());
        List<Statement> statements = body instanceof BlockStmt block ? block.getStatements() : List.of(body);
        return statements.stream()
                .takeWhile(statement -> statement
                        .findFirst(
                                ContinueStmt.class,
                                jump -> Tokens.same(
                                        Flow.targetOf(jump),
                                        body.getParentNode().orElse(null)))
                        .isEmpty())
                .filter(statement -> statement.isExpressionStmt() && !governed.contains(Place.of(statement)))
                .flatMap(
                        statement -> statement.findAll(ArrayAccessExpr.class, node -> always(node, statement)).stream())
                .toList();
    }

    private static boolean always(Node access, Statement statement) {
        for (Node node = access;
                !Tokens.same(node, statement);
                node = node.getParentNode().orElseThrow()) {
            if ((node instanceof BinaryExpr binary && Expressions.shortCircuits(binary))
                    || node instanceof ConditionalExpr
                    || node instanceof Statement) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Element elementOf(ArrayAccessExpr node, Uses uses) {
        List<Shifted> indices = new ArrayList<>();
        Expression array = node;
        while (array instanceof ArrayAccessExpr element) {
            indices.add(Shifted.of(element.getIndex(), uses));
            array = element.getName();
        }
        Variable variable = uses.variableOf(array);
        return variable == null ? null : new Element(variable, indices);
    }

    /** The copy of an array that no clause names is one of the reference only. */
    private static boolean isImplicitlyShared(Variable array, Construct construct) {
        boolean copiedReference = array.isEffectivelyFinal()
                && construct.listings().stream()
                        .anyMatch(listing ->
                                listing.copiesReference() && listing.inside().equals(array));
        return copiedReference || (construct.isShared(array) && !construct.listsAsShared(array.root()));
    }

    private static boolean meet(Element read, Element write, List<Loop.Counted> levels, Uses uses) {
        if (!read.array().equals(write.array())
                || read.indices().size() != write.indices().size()
                || read.equals(write)) {
            return false;
        }
        Map<Expression, Long> distances = new HashMap<>();
        for (int dimension = 0; dimension < read.indices().size(); dimension++) {
            Shifted index = read.indices().get(dimension);
            OptionalLong apart = index.minus(write.indices().get(dimension));
            if (apart.isEmpty()) {
                return false;
            }
            long distance = apart.getAsLong();
            boolean possible = index.base() == null
                    ? distance == 0
                    : levels.stream()
                            .anyMatch(level -> level.counter().equals(index.base()) && spans(level, distance, uses));
            if (!possible || distances.computeIfAbsent(index.base(), first -> distance) != distance) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether two iterations lie a distance apart. Bounds that the source does not show are taken to allow it. */
    private static boolean spans(Loop.Counted loop, long distance, Uses uses) {
        Expression written = loop.step();
        Shifted step = written == null ? new Shifted(null, 1) : Shifted.folding(written, uses);
        if (step.base() != null || step.amount() == 0 || distance % step.amount() != 0) {
            return distance == 0;
        }
        boolean rising = loop.subtracts() == (step.amount() < 0);
        boolean inclusive =
                loop.test() == BinaryExpr.Operator.LESS_EQUALS || loop.test() == BinaryExpr.Operator.GREATER_EQUALS;
        return Shifted.folding(loop.bound(), uses).minus(Shifted.folding(loop.start(), uses)).stream()
                .allMatch(span -> Math.abs(distance) < (rising ? span : -span) + (inclusive ? 1 : 0));
    }
}
