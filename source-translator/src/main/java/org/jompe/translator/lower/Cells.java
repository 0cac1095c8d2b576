package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.type.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.LastingCells;
import org.jompe.translator.model.Program;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/** Puts variables in cells, which lambdas can write. */
final class Cells {
    static final String VALUE = ".value";

    private final Names names;
    private final Set<Variable> lasting = new LinkedHashSet<>();
    private final IdentityHashMap<JavaToken, List<Variable>> declaredAfter = new IdentityHashMap<>();

    /** The task locals, by the last token of their declaration, which becomes the body of their task. */
    private final IdentityHashMap<JavaToken, Variable> storedAfter = new IdentityHashMap<>();

    Cells(Program program, Names names) {
        this.names = names;
        for (Construct construct : program.constructs()) {
            LastingCells.neededBy(construct).forEach(use -> lasting.add(use.variable()));
            construct.taskLocal().ifPresent(local -> storedAfter.put(construct.last(), local));
        }
        for (Variable variable : lasting) {
            if (!LastingCells.isDeclaredByConstruct(variable) && !LastingCells.isParameter(variable)) {
                declaredAfter
                        .computeIfAbsent(LastingCells.placeFor(variable).orElseThrow(), token -> new ArrayList<>())
                        .add(variable);
            }
        }
    }

    /** Returns whether a variable lives in a cell from its declaration on. */
    boolean isLasting(Variable variable) {
        return lasting.contains(variable);
    }

    /** Returns the code for cells that follows a token of the source. */
    String after(JavaToken token, Context context) {
        Variable local = storedAfter.get(token);
        if (local != null) {
            return " %s = %s;".formatted(context.spell(local, ""), local.name());
        }
        List<Variable> variables = declaredAfter.get(token);
        return variables == null ? "" : " " + declareAll(variables, context).strip();
    }

    /** Returns the declarations of the cells for the parameters of a method or a lambda. */
    String forParameters(Node callable, Context context) {
        return declareAll(
                lasting.stream()
                        .filter(variable -> isParameterOf(variable, callable))
                        .toList(),
                context);
    }

    /** Declares a cell that starts with a value, and makes it the variable's storage from here on. */
    String declare(Variable variable, String value, Context context) {
        return declareAs(variable, newCell(variable, value), context);
    }

    /** Declares the cell that an expression makes as a variable's storage. */
    String declareAs(Variable variable, String cell, Context context) {
        String name = context.fresh(variable.name(), names);
        context.bind(variable, name + VALUE, Context.Storage.CELL);
        return "var %s = %s; ".formatted(name, cell);
    }

    /** Returns an expression for a cell of a variable's type that holds a value. */
    String newCell(Variable variable, String value) {
        Type type = variable.type();
        String cell = names.runtime("OmpCell");
        if (type == null) {
            // Each mention captures a wildcard anew, so from two of them javac infers the variable's own type.
            return "%s.of(true ? (%s) : (%s))".formatted(cell, value, value);
        }
        return "%s.%sof(%s)".formatted(cell, type.isPrimitiveType() ? "" : "<" + type.asString() + ">", value);
    }

    /** Returns what a field of a type holds before it is assigned. */
    static String firstValue(Type type) {
        return type.isPrimitiveType() ? ValueType.zeroOf(type) : "null";
    }

    private String declareAll(List<Variable> variables, Context context) {
        StringBuilder out = new StringBuilder();
        for (Variable variable : variables) {
            Type blank = variable.kind() == Variable.Kind.BLANK_LOCAL ? variable.type() : null;
            out.append(declare(variable, blank == null ? variable.name() : firstValue(blank), context));
        }
        return out.toString();
    }

    private static boolean isParameterOf(Variable variable, Node callable) {
        Node parameter = variable.declaration().node();
        Node owner = parameter == null ? null : parameter.getParentNode().orElse(null);
        // A compact constructor's parameters are declared by its record.
        return LastingCells.isParameter(variable)
                && (Tokens.same(owner, callable)
                        || (callable instanceof CompactConstructorDeclaration
                                && Tokens.same(owner, callable.getParentNode().orElse(null))));
    }
}
