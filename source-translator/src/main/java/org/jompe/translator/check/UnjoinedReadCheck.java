package org.jompe.translator.check;

import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.directive.Operand;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;

/** A local whose initialiser is a task is not read before that task is joined. */
final class UnjoinedReadCheck implements Check {
    /** Where a construct's code joins tasks, and where it only names a variable in a {@code depend} clause. */
    private record Survey(NavigableSet<Place> joins, Set<Place> dependences) {}

    private final Map<Construct, Survey> surveys = new HashMap<>();

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        Variable local = construct.taskLocal().orElse(null);
        Construct around = construct.parent();
        if (local == null || around == null || isUndeferred(construct)) {
            return;
        }
        Survey survey = surveys.computeIfAbsent(around, UnjoinedReadCheck::survey);
        Place join = survey.joins().higher(Place.of(construct.last()));
        local.uses().stream()
                .filter(use -> use.reads() && use.capture() == Use.Capture.NONE)
                .filter(use -> join == null || use.place().isBefore(join))
                .filter(use -> !survey.dependences().contains(use.place()) && !isInDependentTask(use, around))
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

    private static Survey survey(Construct around) {
        NavigableSet<Place> joins = new TreeSet<>();
        around.inwards().filter(UnjoinedReadCheck::joins).forEach(join -> joins.add(Place.of(join.last())));
        around.body().stream()
                .flatMap(part -> part.findAll(MethodCallExpr.class).stream())
                .filter(call -> Expressions.callsOmp(call, "taskwait") || Expressions.callsOmp(call, "barrier"))
                .forEach(call -> joins.add(Place.of(call)));
        Set<Place> dependences = around.inwards()
                .flatMap(construct -> construct.directive().all(Clause.Depend.class).stream())
                .flatMap(clause -> clause.operands().stream())
                .filter(item -> item.expression().isNameExpr())
                .map(Operand::place)
                .collect(Collectors.toSet());
        return new Survey(joins, dependences);
    }

    private static boolean joins(Construct construct) {
        DirectiveKind kind = construct.kind();
        return kind == DirectiveKind.TASKWAIT
                || kind == DirectiveKind.BARRIER
                || (kind.isWorksharing() && !construct.directive().has(ClauseKind.NOWAIT));
    }

    private static boolean isInDependentTask(Use use, Construct around) {
        Construct within = use.within();
        return within != null
                && within.outwards()
                        .takeWhile(outer -> !outer.equals(around))
                        .anyMatch(outer -> outer.directive().has(ClauseKind.DEPEND));
    }
}
