package org.jompe.translator.directive;

import java.util.List;
import org.jompe.translator.directive.Clause.Param;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Snippet;

/** Parses the inside of {@code param(...)}. */
final class ParamParser {
    private static final String EXAMPLES =
            "write `param(v, range(1, 8, 1))`, `param(v, enum(values))` or `param(flag)`";

    private ParamParser() {}

    static Param parse(Place place, Snippet text) {
        List<Snippet> parts = text.split(',');
        Operand variable = ClauseParser.variable(parts.get(0));
        if (parts.size() == 1) {
            return new Param(place, variable, Param.Domain.TYPE, List.of(), List.of());
        }
        List<RawClause> domains = RawClause.split(parts.get(1));
        Snippet inside =
                domains.size() == 1 && domains.get(0).closed() ? domains.get(0).argument() : null;
        if (parts.size() > 2 || inside == null) {
            throw parts.get(1).problem("a `param` takes one variable, and then one `range` or `enum`", EXAMPLES);
        }
        boolean isRange =
                ClauseParser.oneOf(domains.get(0).name(), "range", "enum").equals("range");
        // Colons and commas both separate numbers, so only the count tells the values from the quality.
        List<List<Snippet>> groups =
                inside.split(':').stream().map(group -> group.split(',')).toList();
        List<Snippet> all = groups.stream().flatMap(List::stream).toList();
        int values = isRange ? 3 : groups.get(0).size();
        boolean misgrouped =
                groups.size() > 1 && groups.get(0).size() != 1 && groups.get(0).size() != values;
        if (isRange && (misgrouped || (all.size() != 3 && (all.size() != 6 || groups.size() == 1)))) {
            throw inside.problem(
                    "a `range` has a first value, a last value and a step",
                    "write `range(1, 8, 1)`, or with a quality range `range(24, 74, 10 : 5, 0, 1)`");
        }
        if (!isRange && (values > 2 || (all.size() != values && all.size() != values + 3))) {
            throw inside.problem(
                    "an `enum` has an array, and perhaps a length",
                    "write `enum(values)`, `enum(values, 3)`, or with a quality range `enum(values, 3 : 2, 0, 1)`");
        }
        List<Operand> operands = all.stream().map(Operand::parse).toList();
        return new Param(
                place,
                variable,
                isRange ? Param.Domain.RANGE : Param.Domain.ARRAY,
                operands.subList(0, values),
                operands.subList(values, operands.size()));
    }
}
