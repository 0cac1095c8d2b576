package org.jompe.translator.lower;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Variable;

/**
 * Turns a construct's body into a lambda.
 *
 * <p>A lambda captures only effectively final locals. One that the construct only reads is copied. One that it writes
 * lives in a cell until the construct ends; only the encountering thread could touch it outside, and that thread is busy
 * in the construct. What a deferred task shares is in a cell already.
 */
final class Outline {
    /** The context inside the lambda. */
    final Context inside;

    private final Emitter emitter;
    private final boolean deadCopy;
    private final boolean isTask;
    private final StringBuilder copyIn = new StringBuilder();
    private final StringBuilder copyOut = new StringBuilder();

    Outline(Construct construct, Emitter emitter, Context outside) {
        this.emitter = emitter;
        this.deadCopy = Exceptions.needsDeadCopy(construct);
        this.isTask = construct.kind() == DirectiveKind.TASK;
        this.inside = outside.nested();
        inside.setStack("");
        outerLocals(construct).forEach(this::capture);
    }

    /** Returns the site of a construct that is outlined, or that only needs its place in the source. */
    static String site(Construct construct, Emitter emitter) {
        return emitter.sites.of(
                construct, "Site", () -> thrownBy(construct, emitter), () -> List.of(Traits.of(construct, emitter)));
    }

    private static String thrownBy(Construct construct, Emitter emitter) {
        boolean throwsAnything = construct.kind().isOutlined() && Exceptions.needsDeadCopy(construct);
        return emitter.names.type("java.lang", throwsAnything ? "Throwable" : "RuntimeException");
    }

    /**
     * Returns the statements that make the lambda and use it.
     *
     * @param use writes the statements, given the lambda
     * @param parameter the lambda's parameter, which is a task's stack or else a share
     * @param body writes the lambda's statements in a context
     */
    String call(UnaryOperator<String> use, String parameter, Function<Context, String> body) {
        boolean inDeadCode = inside.layout() == Context.Layout.DEAD;
        String dead = "";
        if (deadCopy || inDeadCode) {
            String type = emitter.names.runtime(isTask ? "OmpStack" : "OmpShare");
            dead = "{ %s %s = null; %s }".formatted(type, parameter, body.apply(inside.with(Context.Layout.DEAD)));
        }
        String run = "if (true) " + dead;
        if (!inDeadCode) {
            String live = use.apply("%s -> { %s }".formatted(parameter, body.apply(inside.nested())));
            run = deadCopy ? "if (true) { " + live + " } else " + dead : live;
        }
        return copyIn + (copyOut.isEmpty() ? run : "try { " + run + " } finally { " + copyOut + "}");
    }

    private void capture(Variable variable, boolean written) {
        if (inside.storage(variable) != Context.Storage.PLAIN || variable.isEffectivelyFinal()) {
            return;
        }
        String outer = inside.spell(variable, variable.name());
        if (written) {
            copyIn.append(emitter.cells.declare(variable, outer, inside));
            copyOut.append("%s = %s; ".formatted(outer, inside.spell(variable, "")));
        } else {
            inside.bind(
                    variable, emitter.declare("var", variable.name(), outer, inside, copyIn), Context.Storage.SNAPSHOT);
        }
    }

    /** Returns the outer locals that a construct uses, and whether it writes each. */
    private static Map<Variable, Boolean> outerLocals(Construct construct) {
        Map<Variable, Boolean> locals = new LinkedHashMap<>();
        for (Use use : construct.outerUses()) {
            Variable variable = use.variable();
            if (variable.isLocal()
                    && (use.capture() != Use.Capture.CLASS || !variable.root().isLocal())) {
                locals.merge(variable, use.writes(), Boolean::logicalOr);
            }
        }
        return locals;
    }
}
