package org.jompe.translator.directive;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jompe.optimizer.Objective;
import org.jompe.optimizer.ObjectiveSyntaxException;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;

/** Parses what stands between one clause's parentheses. */
final class ClauseParser {
    private static final Pattern IF_MODIFIER = Pattern.compile("(parallel|task|taskloop|cancel|simd)\\s*:(?!:)");
    private static final List<String> SCHEDULES = List.of("static", "dynamic", "guided", "auto", "runtime");

    private ClauseParser() {}

    static Clause parse(ClauseKind kind, RawClause raw) {
        Place place = raw.name().place();
        Snippet argument = raw.argument();
        if (!raw.closed()) {
            throw new Problem(place, "the `(` of `" + kind + "` is never closed", "add the missing `)`");
        }
        if (kind.form == ClauseKind.Form.FLAG) {
            if (argument != null) {
                throw kind == ClauseKind.ORDERED
                        ? Missing.doacross(argument)
                        : argument.problem("`" + kind + "` takes nothing", "remove the parentheses");
            }
            return new Clause.Word(kind, place, "");
        }
        if (argument == null || argument.isEmpty()) {
            throw new Problem(place, "`" + kind + "` needs something in parentheses", "write `" + kind + "(...)`");
        }
        Missing.refuseModifier(kind, argument);
        return switch (kind) {
            case OBJECTIVE -> objective(place, argument);
            case PARAM -> ParamParser.parse(place, argument);
            case NAME -> new Clause.Word(kind, place, argument.text().replaceFirst("^\"(.*)\"$", "$1"));
            case DEFAULT -> new Clause.Word(kind, place, oneOf(argument, "shared", "none", "private", "firstprivate"));
            case PROC_BIND -> new Clause.Word(kind, place, oneOf(argument, "primary", "master", "close", "spread"));
            case CORES -> new Clause.Word(kind, place, oneOf(argument, "performance", "efficiency"));
            case COLLAPSE -> new Clause.Word(kind, place, depth(argument));
            case HINT, ORDER, ALIGNED, LINEAR, NONTEMPORAL, AFFINITY, FAIL ->
                new Clause.Word(kind, place, argument.text());
            case DEPEND -> depend(place, argument);
            case REDUCTION -> reduction(place, argument);
            case SCHEDULE -> schedule(place, argument);
            case IF -> new Clause.Value(kind, place, Operand.parse(withoutModifier(argument)));
            default ->
                kind.form == ClauseKind.Form.VARIABLES
                        ? new Clause.Variables(kind, place, variables(argument))
                        : new Clause.Value(kind, place, Operand.parse(argument));
        };
    }

    /** Parses {@code name}, {@code this.name} or {@code Class.name}. */
    static Operand variable(Snippet text) {
        int bracket = text.text().indexOf('[');
        if (bracket > 0) {
            throw text.problem(
                    "a clause takes whole variables, not parts of an array", "write `" + text.part(0, bracket) + "`");
        }
        if (text.isEmpty()) {
            throw text.problem("a variable is missing here", "name one, or remove the comma");
        }
        Operand operand = Operand.parse(text);
        Expression expression = operand.expression();
        if (!expression.isNameExpr()
                && !(expression instanceof FieldAccessExpr field
                        && (field.getScope().isThisExpr() || field.getScope().isNameExpr()))) {
            throw text.problem("`" + text + "` is not a variable", "name a local or a field");
        }
        return operand;
    }

    static String oneOf(Snippet word, String... choices) {
        List<String> allowed = List.of(choices);
        if (!allowed.contains(word.text())) {
            String listing = "write one of " + String.join(", ", allowed);
            throw word.problem(
                    "`" + word + "` is not allowed here", Problems.didYouMean(word.text(), allowed, listing));
        }
        return word.text();
    }

    static List<Operand> variables(Snippet list) {
        return list.split(',').stream().map(ClauseParser::variable).toList();
    }

    private static Snippet withoutModifier(Snippet condition) {
        Matcher modifier = IF_MODIFIER.matcher(condition.text());
        return modifier.lookingAt() ? condition.from(modifier.end()) : condition;
    }

    private static Clause objective(Place place, Snippet text) {
        try {
            List<Operand> bounds = Objective.parse(text.text()).constraints().stream()
                    .map(constraint -> text.part(
                            constraint.boundOffset(),
                            constraint.boundOffset() + constraint.bound().length()))
                    .map(Operand::parse)
                    .toList();
            return new Clause.Objective(place, text.text(), bounds);
        } catch (ObjectiveSyntaxException e) {
            throw new Problem(text.place(e.offset()), String.valueOf(e.getMessage()), e.fix());
        }
    }

    private static Clause reduction(Place place, Snippet text) {
        int colon = text.text().indexOf(':');
        if (colon < 0) {
            throw text.problem(
                    "`reduction` needs an operator, a colon and variables", "write it like `reduction(+:sum)`");
        }
        List<Operand> variables = text.from(colon + 1).split(',').stream()
                .map(item -> variable(ArraySections.wholeArray(item)))
                .toList();
        return new Clause.Reduction(place, reductionIdentifier(text.part(0, colon)), variables);
    }

    /** Returns an operator or a name. OpenMP adds the partial results of a subtraction, so that is a sum. */
    static String reductionIdentifier(Snippet symbol) {
        String identifier = symbol.text().equals("-") ? "+" : symbol.text();
        if (ReductionOperator.of(identifier).isEmpty() && !SourceVersion.isIdentifier(identifier)) {
            throw symbol.problem("there is no reduction `" + symbol + "`", "write one of + - * & | ^ && || min max");
        }
        return identifier;
    }

    private static String depth(Snippet number) {
        if (!number.text().matches("[1-9]\\d?")) {
            throw number.problem(
                    "`collapse` needs the number of loops, written as a number", "write it like `collapse(2)`");
        }
        return number.text();
    }

    private static Clause depend(Place place, Snippet text) {
        List<Snippet> halves = text.split(':');
        if (halves.size() != 2) {
            throw text.problem("`depend` needs a type, a colon and variables", "write it like `depend(in: a, b[i])`");
        }
        String type = oneOf(halves.get(0), "in", "out", "inout", "mutexinoutset", "inoutset");
        return new Clause.Depend(
                place,
                !type.equals("in"),
                halves.get(1).split(',').stream().map(ClauseParser::item).toList());
    }

    private static Operand item(Snippet text) {
        Operand item = Operand.parse(ArraySections.firstElement(text));
        Expression expression = item.expression();
        if (!expression.isNameExpr()
                && !expression.isFieldAccessExpr()
                && !expression.isArrayAccessExpr()
                && !expression.isMethodCallExpr()) {
            throw text.problem(
                    "`" + text + "` is not a variable, an array's element or a call",
                    "put it in a final local, and name that");
        }
        return item;
    }

    private static Clause schedule(Place place, Snippet text) {
        List<Snippet> halves = text.split(':');
        if (halves.size() > 2) {
            throw halves.get(2).problem("`schedule` has a colon too many", "write it like `schedule(dynamic, 4)`");
        }
        List<String> modifiers = halves.size() == 1
                ? List.of()
                : halves.get(0).split(',').stream()
                        .map(modifier -> oneOf(modifier, "monotonic", "nonmonotonic", "simd"))
                        .toList();
        List<Snippet> parts = halves.get(halves.size() - 1).split(',');
        String type = oneOf(parts.get(0), SCHEDULES.toArray(String[]::new));
        int most = type.equals("auto") || type.equals("runtime") ? 1 : 2;
        if (parts.size() > most) {
            String takes = most == 1 ? "no chunk size" : "one chunk size";
            throw parts.get(most).problem("`schedule(" + type + ")` takes " + takes, "remove it");
        }
        List<Operand> chunk = parts.stream().skip(1).map(Operand::parse).toList();
        return new Clause.Schedule(place, type, modifiers.contains("monotonic"), chunk);
    }
}
