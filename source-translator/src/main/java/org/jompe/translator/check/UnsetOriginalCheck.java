package org.jompe.translator.check;

import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.stmt.Statement;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** A local that has only ever been assigned in private copies is not read after their construct. */
final class UnsetOriginalCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            Variable local = listing.original();
            if (local.kind() == Variable.Kind.BLANK_LOCAL && !listing.isImplicit() && !local.equals(listing.inside())) {
                listing.nextUse(construct)
                        .filter(use ->
                                use.reads() && use.node() instanceof NameExpr && Tokens.same(use, firstMention(local)))
                        .ifPresent(read -> problems.report(
                                read.place(),
                                "`" + local + "` has no value here, since the `" + construct.kind() + "` at line "
                                        + construct.directive().place().line() + " assigns only private copies",
                                construct.kind().isLoop()
                                        ? "add `lastprivate(" + local + ")` to keep the last iteration's value"
                                        : "assign it first, or share it"));
            }
        }
    }

    /** The copy that {@code default(firstprivate)} makes is a use too, but one that names nothing. */
    private static Use firstMention(Variable local) {
        return local.uses().stream()
                .filter(use -> !(use.node() instanceof Statement))
                .findFirst()
                .orElseThrow();
    }
}
