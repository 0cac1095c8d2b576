package org.jompe.translator.lower;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.DirectTasks;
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
    private final Set<Variable> results = new HashSet<>();
    private final IdentityHashMap<Node, List<Variable>> parametersOf = new IdentityHashMap<>();
    private final Insertions before = new Insertions();
    private final Insertions after = new Insertions();

    /** The two homes of a {@linkplain DirectTasks#isResult result}: a local, and a cell that is null until it is needed. */
    record Result(String local, String cell) {
        String value() {
            return "(%2$s == null ? %1$s : %2$s%3$s)".formatted(local, cell, VALUE);
        }
    }

    /** Code to write beside tokens of the source. */
    private static final class Insertions {
        private final IdentityHashMap<JavaToken, List<Function<Context, String>>> byToken = new IdentityHashMap<>();

        void add(JavaToken token, Function<Context, String> code) {
            byToken.computeIfAbsent(token, missing -> new ArrayList<>()).add(code);
        }

        String at(JavaToken token, Context context) {
            List<Function<Context, String>> codes = byToken.get(token);
            return codes == null
                    ? ""
                    : codes.stream().map(code -> code.apply(context)).collect(Collectors.joining());
        }
    }

    Cells(Program program, Names names) {
        this.names = names;
        for (Construct construct : program.constructs()) {
            LastingCells.neededBy(construct).forEach(use -> lasting.add(use.variable()));
            // The declaration of a task local becomes the body of its task.
            construct
                    .taskLocal()
                    .filter(local -> !local.name().equals("_"))
                    .ifPresent(local -> after.add(
                            construct.last(),
                            context -> " %s = %s;".formatted(context.spell(local, ""), local.name())));
        }
        Stream.concat(lasting.stream(), program.constructs().stream().flatMap(task -> task.taskLocal().stream()))
                .filter(DirectTasks::isResult)
                .forEach(results::add);
        for (Construct construct : program.constructs()) {
            DirectTasks.claimedBy(construct).forEach(results::remove);
            if (DirectTasks.textOf(construct).isEmpty()) {
                construct.taskLocal().ifPresent(results::remove);
            }
        }
        lasting.stream()
                .filter(variable -> !LastingCells.isDeclaredByConstruct(variable))
                .forEach(this::place);
    }

    /** Returns whether a variable lives in a cell from its declaration on. */
    boolean isLasting(Variable variable) {
        return lasting.contains(variable);
    }

    /** Returns the code for cells that precedes a token of the source. */
    String before(JavaToken token, Context context) {
        return before.at(token, context);
    }

    /** Returns the code for cells that follows a token of the source. */
    String after(JavaToken token, Context context) {
        return after.at(token, context);
    }

    /** Returns the declarations of the cells for the parameters of a method or a lambda. */
    String forParameters(Node callable, Context context) {
        // A compact constructor's parameters are declared by its record.
        Node owner = callable instanceof CompactConstructorDeclaration
                ? callable.getParentNode().orElseThrow()
                : callable;
        return parametersOf.getOrDefault(owner, List.of()).stream()
                .map(parameter -> declare(parameter, parameter.name(), context))
                .collect(Collectors.joining());
    }

    /** Declares a cell that starts with a value, and makes it the variable's storage from here on. */
    String declare(Variable variable, String value, Context context) {
        if (!results.contains(variable)) {
            return declareAs(variable, newCell(variable, value), context);
        }
        Result result = new Result(context.fresh(variable.name(), names), context.fresh(variable.name(), names));
        context.bindResult(variable, result);
        return "%s %s = %s; var %s = false ? %s : null; "
                .formatted(
                        requireNonNull(variable.type()).asString(),
                        result.local(),
                        value,
                        result.cell(),
                        newCell(variable, result.local()));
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

    private void place(Variable variable) {
        Node declaration = requireNonNull(variable.declaration().node());
        Function<Context, String> blank =
                context -> declare(variable, firstValue(requireNonNull(variable.type())), context);
        if (LastingCells.isParameter(variable)) {
            parametersOf
                    .computeIfAbsent(declaration.getParentNode().orElseThrow(), owner -> new ArrayList<>())
                    .add(variable);
        } else if (LastingCells.spansCases(variable)) {
            Node choice = LastingCells.switchAround(variable).orElseThrow();
            before.add(Tokens.first(choice), context -> "{ " + blank.apply(context));
            after.add(Tokens.last(choice), context -> " }");
            ((VariableDeclarator) declaration)
                    .getInitializer()
                    .ifPresent(value -> after.add(
                            Tokens.previousCode(Tokens.first(value)),
                            context -> " " + context.spell(variable, "") + " ="));
        } else if (variable.kind() == Variable.Kind.BLANK_LOCAL) {
            before.add(LastingCells.placeFor(variable).orElseThrow(), blank);
        } else {
            after.add(
                    LastingCells.placeFor(variable).orElseThrow(),
                    context -> " " + declare(variable, variable.name(), context).strip());
        }
    }
}
