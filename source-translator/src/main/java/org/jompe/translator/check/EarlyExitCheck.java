package org.jompe.translator.check;

import com.github.javaparser.ast.stmt.ThrowStmt;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Flow;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/**
 * A region that assigns a final variable on an early way out is not followed by another assignment of it. A region ends in
 * a {@code finally}, after which javac no longer knows that only the paths which left have assigned it.
 */
final class EarlyExitCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (construct.kind() != DirectiveKind.REGION || !Flow.completes(construct.statement())) {
            return;
        }
        Place end = Place.of(construct.last());
        construct.outerUses().stream()
                .filter(use -> use.writes() && use.variable().declaration().isFinal())
                .map(Use::variable)
                .distinct()
                .flatMap(variable -> variable.uses().stream())
                .filter(use -> use.writes() && end.isBefore(use.place()))
                .filter(use -> use.place().isBefore(Place.of(Tokens.last(construct.callable()))))
                .filter(use -> Flow.mayPrecede(construct.statement(), use.place()))
                .findFirst()
                .filter(use -> !construct.jumpsOut().isEmpty()
                        || construct.statement().findFirst(ThrowStmt.class).isPresent())
                .ifPresent(use -> problems.report(
                        construct.directive().place(),
                        "`" + use.variable() + "` is final, and both this `region`, before it is left early, and line "
                                + use.place().line() + " assign it",
                        "put both assignments in the region"));
    }
}
