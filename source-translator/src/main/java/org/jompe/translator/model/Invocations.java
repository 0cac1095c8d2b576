package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.Statement;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Wraps the body of each method that creates or awaits tasks, so that outside any team it joins its own. */
final class Invocations {
    private Invocations() {}

    static void add(CompilationUnit unit, Layout layout, Problems problems) {
        if (layout.all().isEmpty()) {
            return; // A file with no directive is not touched.
        }
        IdentityHashMap<Node, Optional<MethodBody>> bodies = new IdentityHashMap<>();
        for (Construct construct : List.copyOf(layout.all())) {
            if ((construct.kind().isTasking() || construct.kind() == DirectiveKind.TASKGROUP)
                    && !isOutlined(construct.position(), construct, layout)) {
                bodies.computeIfAbsent(construct.callable(), MethodBody::of)
                        .filter(body -> Place.of(body.first()).isBefore(Place.of(construct.last())))
                        .ifPresentOrElse(
                                body -> wrap(body, construct.directive().place(), layout),
                                () -> problems.report(
                                        construct.directive().place(),
                                        "`" + construct.kind()
                                                + "` needs a method around it that can wait for its tasks",
                                        "move this code into a method of its own"));
            }
        }
        // A method that only waits must not join its caller's tasks.
        Stream<Node> directives = List.copyOf(layout.all()).stream()
                .filter(construct -> construct.kind() == DirectiveKind.TASKWAIT)
                .map(Construct::position);
        Stream.concat(
                        directives,
                        unit.findAll(MethodCallExpr.class, call -> Expressions.callsOmp(call, "taskwait")).stream())
                .filter(wait -> !isOutlined(wait, null, layout))
                .forEach(wait -> bodies.computeIfAbsent(Construct.callableAround(wait), MethodBody::of)
                        .filter(body -> !body.governed().isEmpty())
                        .ifPresent(body -> wrap(body, Place.of(wait), layout)));
    }

    /** Returns whether a position is inside an outlined construct of its method, other than {@code own} and those in it. */
    private static boolean isOutlined(Node position, @Nullable Construct own, Layout layout) {
        Node callable = Construct.callableAround(position);
        for (Node node = position;
                !Tokens.same(node, callable);
                node = node.getParentNode().orElseThrow()) {
            if (layout.stackOn(node).stream()
                    .takeWhile(outer -> !outer.equals(own))
                    .anyMatch(outer -> outer.kind().isOutlined())) {
                return true;
            }
        }
        return false;
    }

    private static void wrap(MethodBody body, Place cause, Layout layout) {
        Statement statement = body.governed().get(0);
        List<Construct> stack = layout.stackOn(statement);
        if (stack.isEmpty() || stack.get(0).kind() != DirectiveKind.INVOCATION) {
            boolean commentFirst =
                    !stack.isEmpty() && Place.of(stack.get(0).first()).isBefore(Place.of(body.first()));
            JavaToken first = commentFirst ? stack.get(0).first() : body.first();
            Directive directive = new Directive(DirectiveKind.INVOCATION, cause, List.of());
            layout.stackAround(statement, new Construct(directive, first, body.governed()));
        }
    }
}
