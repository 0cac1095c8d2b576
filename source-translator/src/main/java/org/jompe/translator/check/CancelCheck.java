package org.jompe.translator.check;

import java.util.Optional;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Problems;

/** A {@code cancel} or a {@code cancellation point} stands in the kind of construct that it names. */
final class CancelCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (construct.kind() != DirectiveKind.CANCEL && construct.kind() != DirectiveKind.CANCELLATION_POINT) {
            return;
        }
        String named = construct.directive().argument();
        String directive = "`" + construct.kind() + " " + named + "`";
        Optional<Construct> target = construct.cancelTarget();
        if (target.isEmpty()) {
            problems.report(
                    construct.directive().place(),
                    directive + " has to stand directly in a `" + (named.equals("taskgroup") ? "task" : named) + "`",
                    "name the innermost construct around it; from a method that one calls, return a flag instead");
        } else if (target.get().directive().has(ClauseKind.ORDERED)) {
            problems.report(
                    construct.directive().place(),
                    directive + " cannot leave an `ordered` loop, whose later iterations wait for the earlier ones",
                    "set a flag, and skip the work of the remaining iterations");
        }
    }
}
