package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.type.Type;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Program;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/**
 * Gets shared locals into a lambda, which can capture only effectively final ones.
 *
 * <p>One that the construct only reads is copied. One that it writes lives in a cell until the construct ends; only the
 * encountering thread could touch it outside, and that thread is busy in the construct.
 */
final class Captures {
    private final StringBuilder before = new StringBuilder();
    private final StringBuilder after = new StringBuilder();

    /** Binds the captured variables in {@code inside}, which starts as the context around the lambda. */
    Captures(Construct construct, Emitter emitter, Context inside) {
        outerLocals(construct).forEach((variable, written) -> {
            String outerSpelling = inside.spell(variable, variable.name());
            if (inside.storage(variable) != Context.Storage.PLAIN || variable.isEffectivelyFinal()) {
                return;
            }
            if (written) {
                String cell = emitter.declare(
                        "var", variable.name(), newCell(variable, outerSpelling, emitter.names), inside, before);
                inside.bind(variable, cell + ".value", Context.Storage.CELL);
                after.append(outerSpelling).append(" = ").append(cell).append(".value; ");
            } else {
                inside.bind(
                        variable,
                        emitter.declare("var", variable.name(), outerSpelling, inside, before),
                        Context.Storage.SNAPSHOT);
            }
        });
    }

    /** Returns a statement that runs the lambda, with the copying in and out around it. */
    String around(String statement) {
        return before + (after.isEmpty() ? statement : "try { " + statement + " } finally { " + after + "}");
    }

    /** Returns an expression for a cell of a variable's type that holds a value. */
    static String newCell(Variable variable, String value, Names names) {
        Type type = variable.type();
        String cell = names.runtime("OmpCell");
        if (type == null) {
            // Each mention captures a wildcard anew, so from two of them javac infers the variable's own type.
            return "%s.of(true ? %s : %s)".formatted(cell, value, value);
        }
        return "%s.%sof(%s)".formatted(cell, type.isPrimitiveType() ? "" : "<" + type.asString() + ">", value);
    }

    /**
     * Returns what to append to the declarators of blank locals that go into a cell, which has to read them. A loop
     * assigns them, so they are not effectively final in any case.
     */
    static IdentityHashMap<JavaToken, String> missingInitialisers(Program program) {
        IdentityHashMap<JavaToken, String> initialisers = new IdentityHashMap<>();
        for (Construct construct : program.constructs()) {
            if (construct.kind().isOutlined()) {
                outerLocals(construct).forEach((variable, written) -> {
                    Node declarator = variable.declaration().node();
                    Type type = variable.type();
                    if (written && variable.kind() == Variable.Kind.BLANK_LOCAL && declarator != null && type != null) {
                        initialisers.put(Tokens.last(declarator), " = " + ValueType.zeroOf(type));
                    }
                });
            }
        }
        return initialisers;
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
