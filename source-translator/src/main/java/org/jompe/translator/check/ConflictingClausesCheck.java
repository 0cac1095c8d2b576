package org.jompe.translator.check;

import java.util.EnumSet;
import java.util.Set;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Problems;

/** A variable has one data-sharing attribute, a loop's counter is private, and some clauses exclude each other. */
final class ConflictingClausesCheck implements Check {
    private static final Set<ClauseKind> FIRST_AND_LAST = EnumSet.of(ClauseKind.FIRSTPRIVATE, ClauseKind.LASTPRIVATE);
    private static final Set<ClauseKind> FOR_COUNTERS = EnumSet.of(ClauseKind.PRIVATE, ClauseKind.LASTPRIVATE);

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        requireApart(construct, ClauseKind.GRAINSIZE, ClauseKind.NUM_TASKS, problems);
        requireApart(construct, ClauseKind.REDUCTION, ClauseKind.NOGROUP, problems);
        requireApart(construct, ClauseKind.COPYPRIVATE, ClauseKind.NOWAIT, problems);
        for (Listing listing : construct.listings()) {
            Set<ClauseKind> seen = EnumSet.noneOf(ClauseKind.class);
            for (Listing.Mention mention : listing.mentions()) {
                ClauseKind kind = mention.clause().kind();
                ClauseKind earlier = seen.stream().findFirst().orElse(null);
                boolean repeated = !seen.add(kind);
                if (listing.isCounter() && !FOR_COUNTERS.contains(kind)) {
                    problems.report(
                            mention.place(),
                            "`" + listing.original() + "` is the loop's variable, so each thread has its own",
                            "remove it from `" + kind + "`");
                } else if (earlier != null && (repeated || !seen.equals(FIRST_AND_LAST))) {
                    problems.report(
                            mention.place(),
                            "`" + listing.original() + "` is already named in `" + earlier + "`",
                            "name it in one clause only");
                }
            }
        }
    }

    private static void requireApart(Construct construct, ClauseKind one, ClauseKind other, Problems problems) {
        for (Clause clause : construct.directive().clauses()) {
            if (clause.kind() == other && construct.directive().has(one)) {
                problems.report(clause.place(), "`" + other + "` cannot go with `" + one + "`", "remove one of them");
            }
        }
    }
}
