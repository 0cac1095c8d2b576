package org.jompe.translator.check;

import org.jompe.translator.model.Construct;
import org.jompe.translator.model.LastingCells;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** A changing local that a task shares is declared where a cell for it can be declared too. */
final class UnshareableCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Use use : LastingCells.neededBy(construct)) {
            Variable variable = use.variable();
            String consequence = ", so a `" + construct.kind() + "` cannot share it";
            if (LastingCells.spansCases(variable)) {
                if (LastingCells.switchAround(variable).isEmpty()) {
                    problems.report(
                            use.place(),
                            "`" + variable + "` is declared under one `case` and used under another" + consequence,
                            "declare it before the `switch`, or give each case a block and a local of its own");
                }
            } else if (!LastingCells.isDeclaredByConstruct(variable)
                    && !LastingCells.isParameter(variable)
                    && LastingCells.placeFor(variable).isEmpty()) {
                problems.report(
                        use.place(),
                        "`" + variable + "` belongs to a loop's header or a pattern" + consequence,
                        "declare it in a statement of its own, or use `firstprivate(" + variable + ")`");
            }
        }
    }
}
