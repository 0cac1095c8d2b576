package org.jompe.translator.check;

import java.util.Comparator;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;

/** Nothing reads, after a task, a local that the task has assigned only in its implicit copy. */
final class LostTaskWriteCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        Place end = Place.of(construct.last());
        for (Listing listing : construct.listings()) {
            Use write = listing.inside().uses().stream()
                    .filter(Use::writes)
                    .findFirst()
                    .orElse(null);
            if (!listing.isImplicit() || write == null) {
                continue;
            }
            String shared = "add `shared(" + listing.original() + ")`";
            String fix = construct.kind().isLoop() ? RaceFix.of(write, uses) : shared;
            listing.original().uses().stream()
                    .filter(use -> end.isBefore(use.place()) && !isOverwritingTask(use, listing))
                    .min(Comparator.comparing(Use::place))
                    .filter(Use::reads)
                    .ifPresent(read -> problems.report(
                            write.place(),
                            "the task assigns its own copy of `" + listing.original() + "`, so line "
                                    + read.place().line() + " reads the old value",
                            fix + ", or `firstprivate(" + listing.original() + ")` if that is meant"));
        }
    }

    /** Returns whether a use is only the capture by a later task that assigns its copy before it reads it. */
    private static boolean isOverwritingTask(Use use, Listing assigned) {
        Construct around = use.within();
        return around != null
                && around.children().stream()
                        .filter(sibling -> sibling.directive().place().equals(use.place()))
                        .flatMap(sibling -> sibling.listings().stream())
                        .filter(listing ->
                                listing.isImplicit() && listing.original().equals(assigned.original()))
                        .anyMatch(listing -> listing.inside().uses().stream()
                                .findFirst()
                                .filter(first -> !first.reads())
                                .isPresent());
    }
}
