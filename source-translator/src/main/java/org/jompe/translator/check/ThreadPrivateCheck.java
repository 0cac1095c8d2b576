package org.jompe.translator.check;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** A threadprivate field is private and static, so that all its uses are in this file, and has no other attribute. */
final class ThreadPrivateCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            Variable variable = listing.original();
            for (Listing.Mention mention : listing.mentions()) {
                ClauseKind kind = mention.clause().kind();
                if (construct.kind() == DirectiveKind.THREADPRIVATE && !isPrivateStaticField(variable)) {
                    problems.report(
                            mention.place(),
                            "`threadprivate` takes a `private static` field, and `" + variable + "` is none",
                            "declare it so, and give other classes methods that get and set it");
                } else if (variable.isThreadPrivate() && (kind.privatises() || kind == ClauseKind.SHARED)) {
                    problems.report(
                            mention.place(),
                            "`" + variable + "` is threadprivate, so each thread has its own already",
                            "remove it from `" + kind + "`; `copyin` gives all threads the same first value");
                }
            }
        }
    }

    private static boolean isPrivateStaticField(Variable variable) {
        Node declarator = variable.declaration().node();
        return declarator != null
                && declarator.getParentNode().orElse(null) instanceof FieldDeclaration field
                && field.isPrivate()
                && field.isStatic();
    }
}
