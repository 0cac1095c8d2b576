package org.jompe.translator.check;

import com.github.javaparser.ast.type.Type;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;

/** A param's type suits its values, and inside its construct only the e-optimizer sets it. */
final class ParamCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            listing.clause(Clause.Param.class).ifPresent(param -> {
                checkType(listing.original(), param, problems);
                for (Use use : listing.inside().uses()) {
                    if (use.writes()) {
                        problems.report(
                                use.place(),
                                "`" + use.variable() + "` is a param here, so the e-optimizer sets it",
                                "put the changed value in a new local");
                    }
                }
            });
        }
    }

    private static void checkType(Variable variable, Clause.Param param, Problems problems) {
        Type type = variable.type();
        if (type == null) {
            return;
        }
        ValueType value = ValueType.of(type);
        boolean isNumber = value == ValueType.WHOLE || value == ValueType.FLOATING;
        String declared = "`" + variable + "` is declared `" + type.asString() + "`, ";
        if (param.domain() == Clause.Param.Domain.RANGE && !isNumber) {
            problems.report(
                    param.variable().place(),
                    declared + "and a `range` holds numbers",
                    "write `param(" + variable + ")` for a boolean or an enum, or else use `enum(values)`");
        }
        boolean mayBeEnum = value == ValueType.OTHER
                && !type.isArrayType()
                && !type.asString().equals("String");
        if (param.domain() == Clause.Param.Domain.TYPE && value != ValueType.BOOLEAN && !mayBeEnum) {
            problems.report(
                    param.variable().place(),
                    declared + "so the clause has to say which values it may take",
                    "write `param(" + variable + (isNumber ? ", range(first, last, step))`" : ", enum(values))`"));
        }
    }
}
