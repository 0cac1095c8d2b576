package org.jompe.optimizer;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses the text of an objective.
 *
 * <pre>
 * objective  = goal | [goal] ":" constraint {";" constraint} [";"]
 * goal       = "EDP" | "ED2P" | term {"+" term}
 * term       = [number "*"] metric | metric "*" number
 * constraint = metric ("&lt;" | "&lt;=") java-expression
 * </pre>
 */
final class ObjectiveParser {
    /** Lets {@code 0.333*T + 0.333*P + 0.333*E} pass for thirds. */
    private static final double WEIGHT_SUM_TOLERANCE = 0.0011;

    private static final String EXAMPLE = "for example E, 0.8*E + 0.2*T or E : T < 1.0 / fps; Q < 3";
    /** Compiled only where one may match, since the first region waits for this, and a first pattern takes milliseconds. */
    private static final String NUMBER = "(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?[dDfF]?";

    private static final String JOINED_CONSTRAINT = "(,|&&|:)\\s*+[TPEQ]\\s*+<";

    private final String text;
    private int at;

    ObjectiveParser(String text) {
        this.text = text;
    }

    Objective parse() {
        if (atEnd()) {
            throw error(at, "the objective is empty", "say what to minimise, " + EXAMPLE);
        }
        Goal goal = sees(":") ? Goal.NONE : goal();
        if (atEnd()) {
            return new Objective(text, goal, List.of());
        }
        if (!accept(":")) {
            throw sees("<") || sees(">")
                    ? error(at, "a constraint must follow ':'", "write E : T < bound, or : T < bound for no weights")
                    : error(at, "expected '+' or ':' after a weight", "write weights : constraints, " + EXAMPLE);
        }
        List<Constraint> constraints = new ArrayList<>();
        do {
            constraints.add(constraint());
        } while (accept(";") && !atEnd());
        return new Objective(text, goal, constraints);
    }

    private Goal goal() {
        int start = at;
        String product = acceptProduct();
        if (product != null) {
            if (sees("+") || sees("*")) {
                throw productInSum(start, product);
            }
            return new Goal.EnergyDelay(product.equals("EDP") ? 1 : 2);
        }
        Map<Metric, Double> weights = new EnumMap<>(Metric.class);
        do {
            addTerm(weights);
        } while (accept("+"));
        double sum = 0;
        for (double weight : weights.values()) {
            sum += weight;
        }
        if (Math.abs(sum - 1) > WEIGHT_SUM_TOLERANCE) {
            throw error(
                    start,
                    "the weights sum to " + rounded(sum) + ", not 1",
                    "give each metric its share, for example 0.8*E + 0.2*T");
        }
        return new Goal.WeightedSum(
                weights.getOrDefault(Metric.T, 0.0),
                weights.getOrDefault(Metric.P, 0.0),
                weights.getOrDefault(Metric.E, 0.0),
                weights.getOrDefault(Metric.Q, 0.0));
    }

    private void addTerm(Map<Metric, Double> weights) {
        if (sees("-")) {
            throw error(at, "a weight cannot be negative", "weights lie between 0 and 1, and sum to 1");
        }
        int start = at;
        String weight = acceptNumber();
        if (weight != null && !accept("*")) {
            throw error(at, "expected '*' after the weight " + weight, "write " + weight + "*E, for example");
        }
        String product = acceptProduct();
        if (product != null) {
            throw productInSum(start, product);
        }
        Metric metric = metric("use T, P, E or Q, with numbers as weights; or EDP or ED2P alone");
        if (weight == null && accept("*")) {
            weight = acceptNumber();
            if (weight == null) {
                throw error(at, "a weight must be a number", "write 0.8*E + 0.2*T, or EDP for energy times time");
            }
        }
        if (weights.put(metric, weight == null ? 1 : Double.parseDouble(weight)) != null) {
            throw error(start, metric + " is weighted twice", "add its weights into one");
        }
    }

    private Constraint constraint() {
        Metric metric = metric("a constraint bounds T, P, E or Q, as in T < 1.0 / fps");
        if (!accept("<")) {
            throw error(
                    at,
                    "expected '<' or '<=' after " + metric,
                    "constraints are upper bounds: write " + metric + " < bound");
        }
        boolean inclusive = text.startsWith("=", at) && accept("=");
        if (atEnd() || sees(";")) {
            throw error(at, "the bound of " + metric + " is missing", "write a Java expression after the '<'");
        }
        int start = at;
        skipExpression();
        return new Constraint(metric, inclusive, text.substring(start, at).stripTrailing(), start);
    }

    private Metric metric(String fix) {
        skipSpaces();
        int start = at;
        String word = acceptWord();
        for (Metric metric : Metric.values()) {
            if (metric.name().equals(word)) {
                return metric;
            }
        }
        throw error(start, word == null ? "expected a metric" : "unknown metric '" + word + "'", fix);
    }

    /** Moves to the first ';' outside brackets, literals and comments, or to the end. */
    private void skipExpression() {
        StringBuilder closers = new StringBuilder();
        int outermostBracket = at;
        while (at < text.length() && !(closers.isEmpty() && text.charAt(at) == ';')) {
            if (closers.isEmpty()) {
                outermostBracket = at;
                refuseJoinedConstraint();
            }
            char next = text.charAt(at);
            switch (next) {
                case '"' -> skipLiteral(text.startsWith("\"\"\"", at) ? "\"\"\"" : "\"");
                case '\'' -> skipLiteral("'");
                case '/' -> skipSlashOrComment();
                case '(', '[', '{' -> closers.append(")]}".charAt("([{".indexOf(text.charAt(at++))));
                case ')', ']', '}' -> {
                    int innermost = closers.length() - 1;
                    if (innermost < 0 || closers.charAt(innermost) != next) {
                        throw error(at, "'" + next + "' closes nothing", "balance the brackets of the bound");
                    }
                    closers.setLength(innermost);
                    at++;
                }
                default -> at++;
            }
        }
        if (!closers.isEmpty()) {
            throw error(
                    outermostBracket,
                    "'" + text.charAt(outermostBracket) + "' is never closed",
                    "balance the brackets of the bound");
        }
    }

    private void refuseJoinedConstraint() {
        if (",&:".indexOf(text.charAt(at)) < 0) {
            return;
        }
        Matcher joined = matcherHere(JOINED_CONSTRAINT);
        if (joined.lookingAt()) {
            throw error(at, "constraints are separated by ';'", "replace '" + joined.group(1) + "' with ';'");
        }
    }

    private void skipLiteral(String quote) {
        int start = at;
        at += quote.length();
        while (!text.startsWith(quote, at)) {
            if (at >= text.length()) {
                throw error(start, "the literal is never closed", "end it with " + quote);
            }
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        at += quote.length();
    }

    private void skipSlashOrComment() {
        if (!text.startsWith("/*", at)) {
            at++;
            return;
        }
        int end = text.indexOf("*/", at + 2);
        if (end < 0) {
            throw error(at, "the comment is never closed", "end it with */");
        }
        at = end + 2;
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private boolean atEnd() {
        skipSpaces();
        return at == text.length();
    }

    private boolean sees(String symbol) {
        skipSpaces();
        return text.startsWith(symbol, at);
    }

    private boolean accept(String symbol) {
        boolean seen = sees(symbol);
        if (seen) {
            at += symbol.length();
        }
        return seen;
    }

    private @Nullable String acceptWord() {
        if (atEnd() || !Character.isJavaIdentifierStart(text.charAt(at))) {
            return null;
        }
        int start = at;
        while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private @Nullable String acceptProduct() {
        skipSpaces();
        int start = at;
        String word = acceptWord();
        if ("EDP".equals(word) || "ED2P".equals(word)) {
            return word;
        }
        at = start;
        return null;
    }

    private @Nullable String acceptNumber() {
        if (atEnd() || Character.isLetter(text.charAt(at))) {
            return null;
        }
        Matcher number = matcherHere(NUMBER);
        if (!number.lookingAt()) {
            return null;
        }
        at = number.end();
        return number.group();
    }

    private Matcher matcherHere(String pattern) {
        return Pattern.compile(pattern).matcher(text).region(at, text.length());
    }

    private static String rounded(double sum) {
        return Double.isFinite(sum)
                ? new BigDecimal(sum, new MathContext(6)).stripTrailingZeros().toPlainString()
                : "infinity";
    }

    private static ObjectiveSyntaxException productInSum(int offset, String product) {
        return error(offset, product + " cannot be weighted or added to", "write " + product + " alone");
    }

    private static ObjectiveSyntaxException error(int offset, String message, String fix) {
        return new ObjectiveSyntaxException(offset, message, fix);
    }
}
