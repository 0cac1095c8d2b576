package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.Statement;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** Wraps the body of each method that creates tasks outside any team of its own, so that it can join them. */
final class Invocations {
    private Invocations() {}

    static void add(Layout layout, Problems problems) {
        IdentityHashMap<Node, Optional<MethodBody>> bodies = new IdentityHashMap<>();
        for (Construct construct : List.copyOf(layout.all())) {
            if ((construct.kind().isTasking() || construct.kind() == DirectiveKind.TASKGROUP)
                    && !isOutlined(construct, layout)) {
                bodies.computeIfAbsent(construct.callable(), MethodBody::of)
                        .filter(body -> Place.of(body.first()).isBefore(Place.of(construct.last())))
                        .ifPresentOrElse(
                                body -> wrap(body, construct, layout),
                                () -> problems.report(
                                        construct.directive().place(),
                                        "`" + construct.kind()
                                                + "` needs a method around it that can wait for its tasks",
                                        "move this code into a method of its own"));
            }
        }
    }

    private static boolean isOutlined(Construct construct, Layout layout) {
        Node callable = construct.callable();
        for (Node node = construct.position();
                !Tokens.same(node, callable);
                node = node.getParentNode().orElseThrow()) {
            if (layout.stackOn(node).stream()
                    .takeWhile(outer -> !outer.equals(construct))
                    .anyMatch(outer -> outer.kind().isOutlined())) {
                return true;
            }
        }
        return false;
    }

    private static void wrap(MethodBody body, Construct cause, Layout layout) {
        Statement statement = body.governed().get(0);
        List<Construct> stack = layout.stackOn(statement);
        if (stack.isEmpty() || stack.get(0).kind() != DirectiveKind.INVOCATION) {
            boolean commentFirst =
                    !stack.isEmpty() && Place.of(stack.get(0).first()).isBefore(Place.of(body.first()));
            JavaToken first = commentFirst ? stack.get(0).first() : body.first();
            Directive directive =
                    new Directive(DirectiveKind.INVOCATION, cause.directive().place(), List.of());
            layout.stackAround(statement, new Construct(directive, first, body.governed()));
        }
    }
}
