package org.jompe.translator.check;

import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** A private variable that the body uses is also assigned there. In C a private array has storage; here it is null. */
final class UnsetPrivateCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            Variable copy = listing.inside();
            boolean startsUnset = (listing.has(ClauseKind.PRIVATE) || listing.has(ClauseKind.LASTPRIVATE))
                    && !listing.has(ClauseKind.FIRSTPRIVATE);
            if (startsUnset && !listing.isCounter() && !copy.uses().isEmpty() && !copy.isAssigned()) {
                problems.report(
                        copy.uses().get(0).place(),
                        "`" + copy + "` is private, so it has no value until the body assigns it, which it never does",
                        "use `firstprivate(" + copy + ")`, which gives each thread a copy, of an array too");
            }
        }
    }
}
