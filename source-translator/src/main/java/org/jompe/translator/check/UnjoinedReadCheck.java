package org.jompe.translator.check;

import static org.apache.commons.lang3.ObjectUtils.max;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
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
    private record Survey(NavigableMap<Place, Node> joins, Set<Place> dependences) {}

    private final Map<Construct, Survey> surveys = new HashMap<>();

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        Variable local = construct.taskLocal().orElse(null);
        Construct around = construct.parent();
        if (local == null || around == null || isUndeferred(construct)) {
            return;
        }
        Survey survey = surveys.computeIfAbsent(around, UnjoinedReadCheck::survey);
        Place start = Place.of(construct.last());
        for (Use use : local.uses()) {
            if (!use.reads()
                    || use.capture() != Use.Capture.NONE
                    || survey.dependences().contains(use.place())
                    || isInDependentTask(use, around)) {
                continue;
            }
            NavigableMap<Place, Node> joins = survey.joins().subMap(start, false, max(start, use.place()), true);
            if (joins.isEmpty()) {
                problems.report(
                        use.place(),
                        "`" + local + "` is read before the task that computes it is joined",
                        "call `Omp.taskwait()` first");
                return;
            }
            if (SkippedJoins.evident(construct, joins, use)) {
                problems.report(
                        use.place(),
                        "`" + local + "` is read even if line "
                                + joins.firstKey().line() + " has not joined its task",
                        "call `Omp.taskwait()` whatever the condition");
                return;
            }
        }
    }

    private static boolean isUndeferred(Construct task) {
        return task.directive()
                .value(ClauseKind.IF)
                .filter(condition -> condition.toString().equals("false"))
                .isPresent();
    }

    private static Survey survey(Construct around) {
        NavigableMap<Place, Node> joins = new TreeMap<>();
        around.inwards()
                .filter(UnjoinedReadCheck::joins)
                .forEach(join -> joins.put(Place.of(join.last()), join.position()));
        around.body().stream()
                .flatMap(part -> part.findAll(MethodCallExpr.class).stream())
                .filter(call -> Expressions.callsOmp(call, "taskwait") || Expressions.callsOmp(call, "barrier"))
                .forEach(call -> joins.put(Place.of(call), call));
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
