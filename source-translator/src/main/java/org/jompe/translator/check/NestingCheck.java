package org.jompe.translator.check;

import java.util.List;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** Constructs nest as OpenMP allows: what needs the whole team does not stand where only part of it comes. */
final class NestingCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        DirectiveKind kind = construct.kind();
        Place place = construct.directive().place();
        List<Construct> around = construct
                .enclosing()
                .filter(outer -> !isTransparent(outer.kind()))
                .toList();
        Construct nearest = around.isEmpty() ? null : around.get(0);
        Construct parent = construct.parent();
        if (parent != null && parent.kind() == DirectiveKind.ATOMIC) {
            problems.report(
                    place, "`" + kind + "` cannot stand inside an `atomic`", "compute the operand first, in a local");
        } else if (kind == DirectiveKind.SECTION) {
            if (parent == null
                    || parent.kind().governs() != DirectiveKind.Governs.SECTIONS
                    || !Tokens.same(parent.statement(), construct.position())) {
                problems.report(
                        place,
                        "`section` has to stand directly in the block of a `sections`",
                        "add `//#omp parallel sections` before the block");
            }
        } else if (nearest == null || nearest.kind() == DirectiveKind.PARALLEL) {
            if (nearest != null && kind == DirectiveKind.ORDERED) {
                reportOrdered(place, problems);
            }
        } else if (kind.isWorksharing() || kind == DirectiveKind.BARRIER) {
            problems.report(
                    place,
                    "`" + kind + "` needs the whole team, and cannot stand in a `" + nearest.kind() + "`",
                    kind.isLoop()
                            ? "remove it, use `collapse` on the outer loop, or use `taskloop`"
                            : "move it out, or use `critical` or `taskwait`");
        } else if (kind == DirectiveKind.ORDERED && !nearest.directive().has(ClauseKind.ORDERED)) {
            reportOrdered(place, problems);
        }
    }

    private static boolean isTransparent(DirectiveKind kind) {
        return kind == DirectiveKind.REGION
                || kind == DirectiveKind.INVOCATION
                || kind == DirectiveKind.TASKGROUP
                || kind == DirectiveKind.SIMD;
    }

    private static void reportOrdered(Place place, Problems problems) {
        problems.report(
                place,
                "`ordered` has to stand directly in a loop that has an `ordered` clause",
                "add `ordered` to the loop's directive");
    }
}
