package org.jompe.translator.check;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** A parallel loop does not write an implicitly shared local, unless under a lock or to store one constant. */
final class SharedWriteCheck implements Check {
    private static final Set<String> LOCKING = Set.of("lock", "lockInterruptibly", "tryLock", "writeLock");
    private static final Set<DirectiveKind> EXCLUSIVE =
            EnumSet.of(DirectiveKind.CRITICAL, DirectiveKind.ATOMIC, DirectiveKind.ORDERED);

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (!construct.kind().isLoop()) {
            return;
        }
        Map<Variable, List<Use>> writes = construct.outerUses().stream()
                .filter(use -> use.writes() && use.variable().root().isLocal() && construct.isShared(use.variable()))
                .collect(Collectors.groupingBy(Use::variable, LinkedHashMap::new, Collectors.toList()));
        writes.forEach((variable, all) -> {
            if (!storeOneConstant(all, uses)) {
                all.stream()
                        .filter(use ->
                                !isMeant(use, construct) && !isExclusive(use, construct) && !isLocked(use, construct))
                        .findFirst()
                        .ifPresent(use -> problems.report(
                                use.place(),
                                "`" + variable + "` is written by every iteration",
                                RaceFix.of(use, uses)));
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

    private static boolean isLocked(Use use, Construct loop) {
        Node body = loop.loop().body();
        for (Node node = use.node();
                node != null && !Tokens.same(node, loop.statement());
                node = node.getParentNode().orElse(null)) {
            if (node instanceof SynchronizedStmt) {
                return true;
            }
        }
        return body.findFirst(
                        MethodCallExpr.class,
                        call -> LOCKING.contains(call.getNameAsString())
                                && Place.of(call).isBefore(use.place()))
                .isPresent();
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
        return Expressions.isLiteral(value) || value.toString().matches("(\\w+\\.)*\\p{Lu}[\\p{Lu}\\d_]*");
    }
}
