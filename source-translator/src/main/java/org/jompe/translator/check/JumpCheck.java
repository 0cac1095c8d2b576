package org.jompe.translator.check;

import com.github.javaparser.ast.stmt.Statement;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** No jump leaves a construct but a {@code region} or a {@code critical}. */
final class JumpCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        if (construct.kind().letsJumpsOut()) {
            return;
        }
        String remedy = !construct.kind().isLoop()
                ? "act on it after the construct"
                : "use `continue` or `cancel " + (construct.kind().isTasking() ? "taskgroup`" : "for`");
        for (Statement jump : construct.jumpsOut()) {
            problems.report(
                    Place.of(jump),
                    "`" + Tokens.first(jump).getText() + "` cannot leave a `" + construct.kind() + "`",
                    "record the outcome in a variable, and " + remedy);
        }
    }
}
