package org.jompe.translator.lower;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.type.Type;
import java.util.Optional;
import java.util.OptionalLong;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Loop;
import org.jompe.translator.model.Variable;

/** The variable of one canonical loop: its type, and the code that evaluates and follows its header. */
final class Counter {
    final Emitter emitter;
    final Variable variable;

    /** {@code int}, {@code long}, or {@code var} if the source does not show which. */
    final String type;

    private final Construct construct;
    private final Loop.Counted loop;
    private final String site;

    /** The values of a header, as expressions that are free of side effects but for {@code trips}. */
    record Values(String start, String step, String trips) {}

    Counter(Construct construct, Loop.Counted loop, String site, Emitter emitter) {
        this.construct = construct;
        this.loop = loop;
        this.site = site;
        this.emitter = emitter;
        variable = emitter.uses.counterOf(loop);
        Type declared = variable.type();
        boolean evidentlyInt = !loop.declarators().isEmpty() && loop.start().isIntegerLiteralExpr();
        type = declared != null ? declared.asString() : evidentlyInt ? "int" : "var";
    }

    /** Evaluates the header into locals, in the order in which the serial loop does. */
    Values evaluate(Context context, StringBuilder out) {
        String start = loop.declarators().isEmpty() ? evaluateStart(context, out) : "";
        for (VariableDeclarator declarator : loop.declarators()) {
            if (loop.isCounter(declarator)) {
                start = evaluateStart(context, out);
            } else {
                out.append("%s %s; "
                        .formatted(
                                declarator.getType().getElementType().asString(), emitter.moved(declarator, context)));
            }
        }
        Expression amount = loop.step();
        OptionalLong constant = loop.constantStep();
        String bound;
        String step = constant.orElse(0) + (constant.orElse(0) == (int) constant.orElse(0) ? "" : "L");
        if (amount != null && constant.isEmpty()) {
            bound = emitter.evaluate(loop.bound(), "var", "bound", context, out);
            String value = emitter.moved(amount, context);
            step = emitter.declare("long", "step", loop.subtracts() ? "0L - (" + value + ")" : value, context, out);
        } else {
            bound = emitter.moved(loop.bound(), context);
        }
        return new Values(start, step, "%s.trips(%s, %s, %s, %s)".formatted(site, start, relation(), bound, step));
    }

    /** Declares a local of the variable's type for {@link #narrow}, where the source does not name that type. */
    String declareWitness(Context context, StringBuilder out) {
        String source = loop.declarators().isEmpty()
                ? emitter.original(listing().orElseThrow(), context)
                : emitter.moved(loop.start(), context);
        return type.equals("var")
                ? emitter.declare("var", "like", "true ? 0 : (" + source + ")", context, out)
                : type.equals("int") ? "0" : "0L";
    }

    /** Returns a {@code long} expression as a value of the variable's type. */
    String narrow(String value, String witness) {
        return switch (type) {
            case "int" -> "(int) " + (value.contains(" ") ? "(" + value + ")" : value);
            case "long" -> value;
            default -> "%s.narrow(%s, %s)".formatted(site, witness, value);
        };
    }

    /** Returns the name under which the body knows the variable, and binds it. */
    String bind(Context inside) {
        String name =
                variable.kind() == Variable.Kind.COPY ? inside.fresh(variable.name(), emitter.names) : variable.name();
        inside.bind(variable, name, Context.Storage.PLAIN);
        return name;
    }

    /**
     * Returns a loop over a run of values.
     *
     * @param first an expression of the variable's type
     * @param count an {@code int} expression, or a {@code long} one if the variable may be one too
     * @param step a {@code long} expression
     */
    String loopOver(String first, String count, String step, String witness, String labels, Context inside) {
        String name = bind(inside);
        boolean endCannotOverflow =
                loop.test() == BinaryExpr.Operator.LESS || loop.test() == BinaryExpr.Operator.NOT_EQUALS;
        if (type.equals("int") && endCannotOverflow && loop.constantStep().orElse(0) == 1) {
            return labels + LoopHeader.upwards(name, first, count, emitter, inside);
        }
        StringBuilder out = new StringBuilder("%s %s = %s; ".formatted(type, name, first));
        long constant = loop.constantStep().orElse(Long.MAX_VALUE);
        String stride = constant == (int) constant
                ? Long.toString(constant)
                : emitter.declare(type, "stride", narrow(step, witness), inside, out);
        // Counting apart from the variable keeps the loop right where the variable overflows after its last trip.
        return out
                + "%1$sfor (var %2$s = %3$s; %2$s > 0; %2$s--, %4$s += %5$s)"
                        .formatted(labels, inside.fresh("left", emitter.names), count, name, stride);
    }

    /** Returns the original that is to end with the serial loop's value, if the variable is declared earlier. */
    Optional<String> originalToAssign(Context outside) {
        return listing().filter(Listing::assignsOriginal).map(listing -> emitter.original(listing, outside));
    }

    private String evaluateStart(Context context, StringBuilder out) {
        if (type.equals("int") && loop.start().isIntegerLiteralExpr()) {
            return loop.start().toString();
        }
        String value = emitter.moved(loop.start(), context);
        if (type.equals("var") && loop.declarators().isEmpty()) {
            value = "true ? (" + value + ") : "
                    + emitter.original(listing().orElseThrow(), context); // Only for its type.
        }
        return emitter.declare(type, "start", value, context, out);
    }

    private String relation() {
        return emitter.names.runtime("OmpRelation") + "."
                + switch (loop.test()) {
                    case LESS -> "LESS";
                    case LESS_EQUALS -> "LESS_OR_EQUAL";
                    case GREATER -> "GREATER";
                    case GREATER_EQUALS -> "GREATER_OR_EQUAL";
                    default -> "NOT_EQUAL";
                };
    }

    private Optional<Listing> listing() {
        return construct.listings().stream()
                .filter(listing ->
                        listing.inside().equals(variable) && !listing.original().equals(variable))
                .findFirst();
    }
}
