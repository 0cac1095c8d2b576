package org.jompe.translator.check;

import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** Nothing reads, after a task, a local that the task has assigned only in its implicit copy. */
final class LostTaskWriteCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            Use read = listing.isImplicit() && listing.inside().isAssigned()
                    ? listing.nextUse(construct).filter(Use::reads).orElse(null)
                    : null;
            if (read != null) {
                Variable local = listing.original();
                Use write = listing.inside().uses().stream()
                        .filter(Use::writes)
                        .findFirst()
                        .orElseThrow();
                String fix = construct.kind().isLoop() ? RaceFix.of(write, true, uses) : "add `shared(" + local + ")`";
                problems.report(
                        write.place(),
                        "the task assigns its own copy of `" + local + "`, so line "
                                + read.place().line() + " reads the old value",
                        fix + "; if the copy is meant, add `firstprivate(" + local + ")`");
            }
        }
    }
}
