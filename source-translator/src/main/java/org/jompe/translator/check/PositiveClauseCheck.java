package org.jompe.translator.check;

import java.util.EnumSet;
import java.util.Set;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.Operand;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Problems;

/** A count that is written as a number is at least 1. The runtime checks those that are computed. */
final class PositiveClauseCheck implements Check {
    private static final Set<ClauseKind> COUNTS = EnumSet.of(
            ClauseKind.NUM_THREADS,
            ClauseKind.SCHEDULE,
            ClauseKind.FREQUENCY,
            ClauseKind.GRAINSIZE,
            ClauseKind.NUM_TASKS);

    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Clause clause : construct.directive().clauses()) {
            for (Operand operand : clause.operands()) {
                if (COUNTS.contains(clause.kind())
                        && Expressions.wholeNumber(operand.expression()).orElse(1) < 1) {
                    problems.report(
                            operand.place(),
                            "`" + clause.kind() + "` needs a positive number, not " + operand,
                            "write 1 or more, or leave it out");
                }
            }
        }
    }
}
