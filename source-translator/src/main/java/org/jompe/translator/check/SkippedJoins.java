package org.jompe.translator.check;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Flow;
import org.jompe.translator.model.Use;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;

/**
 * Finds a way from a task to a read of its local that passes by every join. It has to hang on one {@code if} or {@code
 * switch} alone, since any second condition, on the task, on a jump or on the read, may be there to close that way.
 */
final class SkippedJoins {
    private final Place start;
    private final NavigableMap<Place, Node> joins;
    private final Use read;

    private SkippedJoins(Construct task, NavigableMap<Place, Node> joins, Use read) {
        this.start = Place.of(task.last());
        this.joins = joins;
        this.read = read;
    }

    /** Returns whether there is such a way, given the joins between task and read, each with a node at or around it. */
    static boolean evident(Construct task, NavigableMap<Place, Node> joins, Use read) {
        boolean cutOff = task.directive().has(ClauseKind.IF) || task.directive().has(ClauseKind.FINAL);
        return !cutOff && read.isInCode() && new SkippedJoins(task, joins, read).exists();
    }

    private boolean exists() {
        List<Node> aroundJoin = outwards(joins.lastEntry().getValue()).toList();
        return aroundJoin.stream().noneMatch(NodeWithBody.class::isInstance)
                && aroundJoin.stream()
                        .filter(choice -> holds(choice, joins.firstKey()))
                        .anyMatch(choice -> holds(choice, read.place())
                                ? readsInOtherBranch(choice)
                                : hasOpenBranch(choice) && leadsToRead(choice));
    }

    private boolean readsInOtherBranch(Node choice) {
        return choice instanceof IfStmt test
                && !testsCutOff(test)
                && holds(test.getThenStmt(), joins.lastKey())
                && test.getElseStmt()
                        .filter(other -> holds(other, read.place()))
                        .isPresent();
    }

    private boolean hasOpenBranch(Node choice) {
        if (choice instanceof IfStmt test) {
            return !testsCutOff(test)
                    && (isOpen(test.getThenStmt())
                            || test.getElseStmt().map(this::isOpen).orElse(true));
        }
        return choice instanceof SwitchStmt cases
                && (cases.getEntries().stream().anyMatch(entry -> isOpen(entry, cases))
                        || cases.getEntries().stream().allMatch(SkippedJoins::hasOnlyLiterals));
    }

    private boolean isOpen(Statement branch) {
        return branch.isIfStmt()
                ? hasOpenBranch(branch)
                : isInert(branch) && jumpsIn(branch).findAny().isEmpty();
    }

    private boolean isOpen(SwitchEntry entry, SwitchStmt cases) {
        boolean fallsThrough = entry.getType() == SwitchEntry.Type.STATEMENT_GROUP
                && !Tokens.same(entry, cases.getEntries().getLast().orElseThrow())
                && entry.getStatements().getLast().map(Flow::completes).orElse(true);
        return !fallsThrough
                && isInert(entry)
                && jumpsIn(entry).allMatch(jump -> Tokens.same(Flow.targetOf(jump), cases));
    }

    /** Returns whether, but for one choice, nothing after the task decides whether the read is reached. */
    private boolean leadsToRead(Node choice) {
        Node scope = outwards(choice)
                .reduce(choice, (inner, outer) -> outer)
                .getParentNode()
                .orElseThrow();
        return outwards(read.node())
                        .takeWhile(node -> !holds(node, Place.of(choice)))
                        .noneMatch(SkippedJoins::isConditional)
                && jumpsIn(scope)
                        .filter(jump -> start.isBefore(Place.of(jump)) && !holds(choice, Place.of(jump)))
                        .noneMatch(jump -> Place.of(Tokens.last(jump)).isBefore(read.place()));
    }

    /** Returns whether code has no join, and no call, which might join or never return. */
    private boolean isInert(Node code) {
        Place join = joins.ceilingKey(Place.of(code));
        return (join == null || !holds(code, join))
                && code.findFirst(MethodCallExpr.class).isEmpty();
    }

    /** Returns a node and those around it, as far as they start after the task. */
    private Stream<Node> outwards(Node inner) {
        return Stream.iterate(
                inner,
                node -> start.isBefore(Place.of(node)),
                node -> node.getParentNode().orElseThrow());
    }

    private static boolean isConditional(Node node) {
        Node parent = node.getParentNode().orElseThrow();
        return (parent instanceof IfStmt test && !Tokens.same(node, test.getCondition()))
                || (parent instanceof ConditionalExpr choice && !Tokens.same(node, choice.getCondition()))
                || (parent instanceof BinaryExpr binary
                        && Expressions.shortCircuits(binary)
                        && Tokens.same(node, binary.getRight()))
                || parent instanceof NodeWithBody
                || node instanceof SwitchEntry
                || node instanceof CatchClause;
    }

    /** In a final task, the tasks have run at once. */
    private static boolean testsCutOff(IfStmt test) {
        return test.getCondition()
                .findFirst(MethodCallExpr.class, call -> Expressions.callsOmp(call, "inFinal"))
                .isPresent();
    }

    /** Cases of constants may cover an enum, whereas literals leave values over. */
    private static boolean hasOnlyLiterals(SwitchEntry entry) {
        return !entry.isDefault()
                && entry.getLabels().isNonEmpty()
                && entry.getLabels().stream().allMatch(Expressions::isLiteral);
    }

    private static Stream<Statement> jumpsIn(Node code) {
        return code.findAll(Statement.class, part -> part.isThrowStmt() || Flow.targetOf(part) != null).stream();
    }

    private static boolean holds(Node node, Place place) {
        return !place.isBefore(Place.of(node)) && !Place.of(Tokens.last(node)).isBefore(place);
    }
}
