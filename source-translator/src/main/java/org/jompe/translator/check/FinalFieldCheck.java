package org.jompe.translator.check;

import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** A final field is assigned only where javac can see that this happens exactly once. */
final class FinalFieldCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        DirectiveKind kind = construct.kind();
        if (!kind.isOutlined() && !kind.isWorksharing() && kind != DirectiveKind.MASKED) {
            return;
        }
        for (Use use : construct.outerUses()) {
            Variable field = use.variable();
            if (use.writes()
                    && field.kind() == Variable.Kind.FIELD
                    && field.declaration().isFinal()
                    && use.isInCode()) {
                problems.report(
                        use.place(),
                        "`" + field + "` is a final field, which a `" + kind + "` cannot assign",
                        "assign a shared local here, and the field after the construct");
            }
        }
    }
}
