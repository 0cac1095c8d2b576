package org.jompe.translator.check;

import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** {@code copyin} and {@code copyprivate} copy between the variables of which each thread has its own. */
final class CopyClausesCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            Variable variable = listing.original();
            for (Listing.Mention mention : listing.mentions()) {
                ClauseKind kind = mention.clause().kind();
                if (kind == ClauseKind.COPYIN && !variable.isThreadPrivate()) {
                    problems.report(
                            mention.place(),
                            "`copyin` is for threadprivate fields, and `" + variable + "` is none",
                            "use `firstprivate(" + variable + ")`, or declare it with `//#omp threadprivate(" + variable
                                    + ")`");
                } else if (kind == ClauseKind.COPYPRIVATE && construct.isShared(variable)) {
                    problems.report(
                            mention.place(),
                            "`copyprivate` is for private variables, and the whole team shares `" + variable + "`",
                            "remove it from the clause; every thread sees the value already");
                }
            }
        }
    }
}
