package org.jompe.translator.check;

import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** A construct is a block, so a pattern variable of its statement is not in scope after it. */
final class LeakedBindingCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Variable binding : construct.leakedBindings()) {
            if (!binding.uses().isEmpty()) {
                problems.report(
                        construct.directive().place(),
                        "this statement declares `" + binding + "`, which line "
                                + binding.uses().get(0).place().line() + " uses after the `" + construct.kind() + "`",
                        "put both in one block after the directive");
            }
        }
    }
}
