package org.jompe.translator.check;

import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** A variable that a clause assigns must be one that Java lets it assign. */
final class AssignableOriginalCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            if (listing.isCounter() || !listing.assignsOriginal()) {
                continue;
            }
            Variable variable = listing.original();
            Listing.Mention mention = listing.mentions().get(0);
            String assigns = "`" + mention.clause().kind() + "` assigns `" + variable + "`, which ";
            Use capture = variable.root().isLocal() ? variable.firstCapture().orElse(null) : null;
            if (variable.declaration().isFinal() && !variable.isThreadPrivate()) {
                problems.report(mention.place(), assigns + "is final", "remove `final` from its declaration");
            } else if (capture != null) {
                problems.report(
                        mention.place(),
                        assigns + "a lambda or class captures at line "
                                + capture.place().line(),
                        "let the lambda or class use a final copy of it, or make it a field");
            }
        }
    }
}
