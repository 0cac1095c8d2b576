package org.jompe.translator.lower;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.type.Type;
import java.util.OptionalLong;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Loop;
import org.jompe.translator.model.Variable;

/** Splits a loop's header in two: what is evaluated once, and a plain counted loop over one run of iterations. */
sealed interface LoopHeader {
    /** Evaluates the header's invariants into {@code out}. */
    static LoopHeader evaluate(Construct construct, Emitter emitter, Context outside, StringBuilder out) {
        return construct.loop() instanceof Loop.Each each
                ? new Each(each, emitter, outside, out)
                : new Counted(construct, (Loop.Counted) construct.loop(), emitter, outside, out);
    }

    /** Returns the arguments from which the runtime counts the iterations. */
    String tripArguments();

    /** Returns the code before the body, and binds the loop's variable. */
    String open(String share, String labels, Context inside);

    /** Returns the code after the body. */
    String close();

    /** Returns the code that runs once the whole loop is done. */
    String finish(String loop, Context outside);

    /** The header of an enhanced {@code for}. */
    final class Each implements LoopHeader {
        private final Loop.Each loop;
        private final Emitter emitter;
        private final String helper;
        private final String elements;

        private Each(Loop.Each loop, Emitter emitter, Context outside, StringBuilder out) {
            this.loop = loop;
            this.emitter = emitter;
            helper = emitter.names.runtime("OmpElements");
            elements = emitter.declare(
                    "var", "elements", helper + ".of(" + emitter.moved(loop.elements(), outside) + ")", outside, out);
        }

        @Override
        public String tripArguments() {
            return helper + ".count(" + elements + ")";
        }

        @Override
        public String open(String share, String labels, Context inside) {
            String index = inside.fresh("index", emitter.names);
            String end = inside.fresh("end", emitter.names);
            return labels
                    + Counted.upwards(index, end, share, "0")
                    + " { %s = %s.at(%s, %s);"
                            .formatted(emitter.moved(loop.variable(), inside), helper, elements, index);
        }

        @Override
        public String close() {
            return " }";
        }

        @Override
        public String finish(String parallelLoop, Context outside) {
            return "";
        }
    }

    /** The header of a canonical loop. */
    final class Counted implements LoopHeader {
        private final Construct construct;
        private final Loop.Counted loop;
        private final Emitter emitter;
        private final Variable counter;
        private final String type;
        private final String bound;
        private final String amount;
        private String start = "";

        private Counted(Construct construct, Loop.Counted loop, Emitter emitter, Context outside, StringBuilder out) {
            this.construct = construct;
            this.loop = loop;
            this.emitter = emitter;
            counter = emitter.uses.counterOf(loop);
            Type declared = counter.type();
            boolean evidentlyInt = !loop.declarators().isEmpty() && loop.start().isIntegerLiteralExpr();
            type = declared != null ? declared.asString() : evidentlyInt ? "int" : "var";
            if (loop.declarators().isEmpty()) {
                start = evaluateStart(outside, out);
            }
            for (VariableDeclarator declarator : loop.declarators()) {
                if (loop.isCounter(declarator)) {
                    start = evaluateStart(outside, out);
                } else {
                    out.append(declarator.getType().getElementType().asString())
                            .append(' ')
                            .append(emitter.moved(declarator, outside))
                            .append("; ");
                }
            }
            Expression step = loop.step();
            boolean simpleStep = step == null || loop.constantStep().isPresent();
            bound = simpleStep
                    ? emitter.moved(loop.bound(), outside)
                    : emitter.evaluate(loop.bound(), "var", "bound", outside, out);
            amount = step == null ? "1" : emitter.evaluate(step, "var", "step", outside, out);
        }

        /** The form that C2 unrolls and vectorises best. */
        private static String upwards(String index, String end, String share, String start) {
            return "for (int %1$s = %3$s.first(%4$s, 1), %2$s = %1$s + (int) %3$s.count(); %1$s < %2$s; %1$s++)"
                    .formatted(index, end, share, start);
        }

        private String evaluateStart(Context outside, StringBuilder out) {
            if (type.equals("int") && loop.start().isIntegerLiteralExpr()) {
                return loop.start().toString();
            }
            String value = emitter.moved(loop.start(), outside);
            if (type.equals("var") && loop.declarators().isEmpty()) {
                value = "true ? (" + value + ") : " + original(outside); // Only to give it the counter's type.
            }
            return emitter.declare(type, "start", value, outside, out);
        }

        @Override
        public String tripArguments() {
            String relation = switch (loop.test()) {
                case LESS -> "LESS";
                case LESS_EQUALS -> "LESS_OR_EQUAL";
                case GREATER -> "GREATER";
                case GREATER_EQUALS -> "GREATER_OR_EQUAL";
                default -> "NOT_EQUAL";
            };
            return String.join(", ", start, emitter.names.runtime("OmpRelation") + "." + relation, bound, signedStep());
        }

        @Override
        public String open(String share, String labels, Context inside) {
            String name = counter.name();
            if (counter.kind() == Variable.Kind.COPY) {
                name = inside.fresh(name, emitter.names);
                inside.bind(counter, name, Context.Storage.PLAIN);
            }
            boolean endCannotOverflow =
                    loop.test() == BinaryExpr.Operator.LESS || loop.test() == BinaryExpr.Operator.NOT_EQUALS;
            if (type.equals("int") && endCannotOverflow && loop.constantStep().orElse(0) == 1) {
                return labels + upwards(name, inside.fresh("end", emitter.names), share, start);
            }
            // Counting apart from the variable keeps the loop right where the variable overflows after its last trip.
            String trips = type.equals("int") ? "int %s = (int) %s.count()" : "long %s = %s.count()";
            String left = inside.fresh("left", emitter.names);
            return "%s %s = %s.first(%s, %s); %sfor (%s; %s > 0; %s--, %s %s= %s)"
                    .formatted(
                            type,
                            name,
                            share,
                            start,
                            signedStep(),
                            labels,
                            trips.formatted(left, share),
                            left,
                            left,
                            name,
                            loop.subtracts() ? "-" : "+",
                            amount);
        }

        @Override
        public String close() {
            return "";
        }

        @Override
        public String finish(String parallelLoop, Context outside) {
            return counter.kind() == Variable.Kind.COPY && listing().assignsOriginal()
                    ? " %s = %s.after(%s, %s);".formatted(original(outside), parallelLoop, start, signedStep())
                    : "";
        }

        private String signedStep() {
            OptionalLong constant = loop.constantStep();
            if (constant.isPresent()) {
                long step = constant.getAsLong();
                return step + (step == (int) step ? "" : "L");
            }
            return loop.subtracts() ? "0L - " + amount : amount;
        }

        private String original(Context outside) {
            return outside.spell(listing().original(), listing().spelling());
        }

        private Listing listing() {
            return construct.listings().stream()
                    .filter(Listing::isCounter)
                    .findFirst()
                    .orElseThrow();
        }
    }
}
