package org.jompe.translator.check;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** A parallel loop does not write an implicitly shared local, unless under a lock or to store one constant. */
final class SharedWriteCheck implements Check {
    private static final Set<String> LOCKING = Set.of("lock", "lockInterruptibly", "tryLock", "writeLock");
    private static final Set<DirectiveKind> EXCLUSIVE =
            EnumSet.of(DirectiveKind.CRITICAL, DirectiveKind.ATOMIC, DirectiveKind.ORDERED);

    /** A directive that could not be read may have been meant to guard a write. */
    private final NavigableSet<Place> unread = new TreeSet<>();

    SharedWriteCheck(List<Problem> inDirectives) {
        inDirectives.forEach(problem -> unread.add(problem.place()));
    }

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (!construct.kind().isLoop()) {
            return;
        }
        Place end = Place.of(construct.last());
        Statement body = construct.loop().body();
        Stream<Place> locks =
                body.findAll(MethodCallExpr.class, call -> LOCKING.contains(call.getNameAsString())).stream()
                        .map(Place::of);
        Place firstLock = Stream.concat(locks, Stream.ofNullable(unread.higher(Place.of(construct.statement()))))
                .min(Comparator.naturalOrder())
                .filter(place -> place.isBefore(end))
                .orElse(end);
        Map<Variable, List<Use>> unguarded = construct.outerUses().stream()
                .filter(use -> use.writes() && use.variable().root().isLocal() && construct.isShared(use.variable()))
                .filter(use -> use.place().isBefore(firstLock) && !isMeant(use, construct))
                .filter(use -> !isExclusive(use, construct) && !isSynchronized(use, construct))
                .collect(Collectors.groupingBy(Use::variable, LinkedHashMap::new, Collectors.toList()));
        unguarded.forEach((variable, writes) -> {
            if (!storeOneConstant(writes, uses)) {
                Use last = variable.uses().get(variable.uses().size() - 1);
                problems.report(
                        writes.get(0).place(),
                        "`" + variable + "` is written by every iteration",
                        RaceFix.of(writes.get(0), last.reads() && end.isBefore(last.place()), uses));
            }
        });
    }

    /** Returns whether a clause of this loop names the variable, or any construct around the write calls it shared. */
    private static boolean isMeant(Use use, Construct loop) {
        Construct within = use.within();
        return loop.listings().stream().anyMatch(listing -> listing.original().equals(use.variable()))
                || (within != null && within.listsAsShared(use.variable()));
    }

    private static boolean isExclusive(Use use, Construct loop) {
        Construct within = use.within();
        return within != null
                && within.outwards()
                        .takeWhile(construct -> !construct.equals(loop))
                        .anyMatch(construct -> EXCLUSIVE.contains(construct.kind()));
    }

    private static boolean isSynchronized(Use use, Construct loop) {
        return Stream.iterate(
                        use.node(),
                        node -> node != null && !Tokens.same(node, loop.statement()),
                        node -> node.getParentNode().orElse(null))
                .anyMatch(SynchronizedStmt.class::isInstance);
    }

    private static boolean storeOneConstant(List<Use> writes, Uses uses) {
        Expression first = null;
        for (Use write : writes) {
            if (write.reads()
                    || !(Expressions.holderOf(write.node()) instanceof AssignExpr assignment)
                    || !isConstant(assignment.getValue(), uses)
                    || (first != null && !first.equals(assignment.getValue()))) {
                return false;
            }
            first = assignment.getValue();
        }
        return true;
    }

    /** What other files declare is a constant if it is named like one. */
    private static boolean isConstant(Expression value, Uses uses) {
        Variable variable = uses.variableOf(value);
        if (variable != null && variable.kind() != Variable.Kind.UNKNOWN) {
            return variable.isConstant() && (variable.home() == null || !variable.isLocal());
        }
        if (value.isEnclosedExpr() || value.isCastExpr() || value.isUnaryExpr() || value.isBinaryExpr()) {
            return value.getChildNodes().stream()
                    .allMatch(part -> !(part instanceof Expression operand) || isConstant(operand, uses));
        }
        return value.isLiteralExpr() || value.toString().matches("(\\w+\\.)*\\p{Lu}[\\p{Lu}\\d_]*");
    }
}
