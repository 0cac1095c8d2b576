package org.jompe.translator.check;

import com.github.javaparser.ast.type.Type;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ReductionOperator;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.source.Problems;

/** A reduced variable is a primitive or an array of them, on which the operator is defined. */
final class ReductionTypeCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            for (Listing.Mention mention : listing.mentions()) {
                Type type = listing.original().type();
                if (type != null && mention.clause() instanceof Clause.Reduction reduction) {
                    String declared = "`" + listing.original() + "` is declared `" + type.asString() + "`, ";
                    Type element = type.isArrayType() ? type.asArrayType().getComponentType() : type;
                    if (!element.isPrimitiveType()) {
                        problems.report(
                                mention.place(),
                                declared + "and `reduction` takes a primitive or a flat array of them",
                                "accumulate in one of those, and convert it afterwards");
                    } else if (!suits(reduction.operator(), ValueType.of(element))) {
                        problems.report(
                                mention.place(),
                                declared + "for which `" + reduction.operator() + "` is not defined",
                                reduction.operator().isArithmetic() ? "use && or ||" : "use +, *, min or max");
                    }
                }
            }
        }
    }

    private static boolean suits(ReductionOperator operator, ValueType type) {
        return type != (operator.isArithmetic() ? ValueType.BOOLEAN : ValueType.FLOATING);
    }
}
