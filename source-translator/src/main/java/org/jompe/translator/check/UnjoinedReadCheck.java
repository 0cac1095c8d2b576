package org.jompe.translator.check;

import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;

/** A local whose initialiser is a task is not read before that task is joined. */
final class UnjoinedReadCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        Variable local = construct.taskLocal().orElse(null);
        Construct around = construct.parent();
        if (local == null || around == null || isUndeferred(construct)) {
            return;
        }
        Optional<Place> join = joins(construct, around)
                .filter(Place.of(construct.last())::isBefore)
                .min(Comparator.naturalOrder());
        local.uses().stream()
                .filter(use ->
                        use.reads() && use.capture() == Use.Capture.NONE && !isOrderedByDepend(use, around, uses))
                .filter(use -> join.isEmpty() || use.place().isBefore(join.get()))
                .findFirst()
                .ifPresent(read -> problems.report(
                        read.place(),
                        "`" + local + "` is read before the task that computes it is joined",
                        "call `Omp.taskwait()` first"));
    }

    private static boolean isUndeferred(Construct task) {
        return task.directive()
                .value(ClauseKind.IF)
                .filter(condition -> condition.toString().equals("false"))
                .isPresent();
    }

    private static Stream<Place> joins(Construct task, Construct around) {
        Stream<Place> directives =
                around.inwards().filter(UnjoinedReadCheck::joins).map(join -> Place.of(join.last()));
        Stream<Place> calls = task
                .callable()
                .findAll(
                        MethodCallExpr.class,
                        call -> Expressions.callsOmp(call, "taskwait") || Expressions.callsOmp(call, "barrier"))
                .stream()
                .map(Place::of);
        return Stream.concat(directives, calls);
    }

    private static boolean joins(Construct construct) {
        DirectiveKind kind = construct.kind();
        return kind == DirectiveKind.TASKWAIT
                || kind == DirectiveKind.BARRIER
                || (kind.isWorksharing() && !construct.directive().has(ClauseKind.NOWAIT));
    }

    /** Returns whether a use is an item of a {@code depend} clause, or stands in a task that has one. */
    private static boolean isOrderedByDepend(Use use, Construct around, Uses uses) {
        Construct within = use.within();
        return (within != null
                        && within.outwards()
                                .takeWhile(outer -> !outer.equals(around))
                                .anyMatch(outer -> outer.directive().has(ClauseKind.DEPEND)))
                || around.inwards()
                        .flatMap(construct -> construct.directive().all(Clause.Depend.class).stream())
                        .flatMap(clause -> clause.operands().stream())
                        .anyMatch(item -> uses.variableOf(item.expression()) != null
                                && item.place().equals(use.place()));
    }
}
