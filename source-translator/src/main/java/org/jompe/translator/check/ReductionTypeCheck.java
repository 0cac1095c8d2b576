package org.jompe.translator.check;

import com.github.javaparser.ast.type.Type;
import java.util.List;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ReductionOperator;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;

/** A reduction is declared, or else built in and on a primitive, or an array of them, for which it is defined. */
final class ReductionTypeCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            for (Listing.Mention mention : listing.mentions()) {
                if (mention.clause() instanceof Clause.Reduction reduction
                        && listing.declaredReduction().isEmpty()) {
                    String name = reduction.identifier();
                    ReductionOperator.of(name)
                            .ifPresentOrElse(
                                    operator -> check(operator, listing.original(), mention.place(), problems),
                                    () -> problems.report(
                                            reduction.place(),
                                            "there is no reduction `" + name + "`",
                                            Problems.didYouMean(
                                                    name,
                                                    List.of("min", "max"),
                                                    "write one of + - * & | ^ && || min max, or add `//#omp declare reduction` to the class")));
                }
            }
        }
    }

    private static void check(ReductionOperator operator, Variable variable, Place place, Problems problems) {
        Type type = variable.type();
        if (type == null) {
            return;
        }
        String declared = "`" + variable + "` is declared `" + type.asString() + "`, ";
        Type element = type.getElementType();
        if (!element.isPrimitiveType()) {
            problems.report(
                    place,
                    declared + "and `" + operator + "` takes a primitive or an array of them",
                    "accumulate in one of those, or say how to combine it with `//#omp declare reduction`");
        } else if (ValueType.of(element) == (operator.isArithmetic() ? ValueType.BOOLEAN : ValueType.FLOATING)) {
            problems.report(
                    place,
                    declared + "for which `" + operator + "` is not defined",
                    operator.isArithmetic() ? "use && or ||" : "use +, *, min or max");
        }
    }
}
