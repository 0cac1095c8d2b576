package org.jompe.translator.check;

import java.util.HashSet;
import java.util.Set;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** Under {@code default(none)}, a clause names every outer local that the body uses, constants apart. */
final class DefaultNoneCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (!construct.directive().word(ClauseKind.DEFAULT).orElse("").equals("none")) {
            return;
        }
        Set<Variable> settled = new HashSet<>();
        construct.listings().forEach(listing -> settled.add(listing.original()));
        for (Use use : construct.outerUses()) {
            Variable variable = use.variable();
            if (variable.root().isLocal()
                    && !variable.isConstant()
                    && variable.kind() != Variable.Kind.TASK_LOCAL
                    && settled.add(variable)) {
                problems.report(
                        use.place(),
                        "`" + variable + "` is in no data-sharing clause, and the directive says `default(none)`",
                        "add `shared(" + variable + ")`, or name it in another such clause");
            }
        }
    }
}
