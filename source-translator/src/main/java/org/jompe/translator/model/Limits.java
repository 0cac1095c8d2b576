package org.jompe.translator.model;

import java.util.function.Predicate;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.Problem;

/** How deep constructs may nest. Some are written out more than once, so the output would outgrow the source. */
final class Limits {
    private static final int CONSTRUCTS = 256;
    private static final int OUTLINED = 32;
    private static final int REPEATED = 3;

    private Limits() {}

    /** Throws if a construct lies too deep. */
    static void require(Construct construct) {
        require(construct, CONSTRUCTS, outer -> outer.kind() != DirectiveKind.INVOCATION, "constructs");
        require(construct, OUTLINED, outer -> outer.kind().isOutlined(), "teams and tasks");
        require(construct, REPEATED, Limits::isRepeated, "tasks on a `var`");
    }

    private static boolean isRepeated(Construct construct) {
        return construct.taskLocal().filter(local -> local.type() == null).isPresent();
    }

    private static void require(Construct construct, int limit, Predicate<Construct> counts, String what) {
        if (construct.depth >= limit && construct.outwards().filter(counts).count() > limit) {
            throw new Problem(
                    construct.directive().place(),
                    what + " nest more than " + limit + " deep here, which is the translator's limit",
                    "move the inner part into a method of its own");
        }
    }
}
