package org.jompe.translator.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.text.translate.UnicodeUnescaper;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jspecify.annotations.Nullable;

/** The variables that can be named at a point of the source. */
final class Scope {
    /** What opens a scope. */
    enum Kind {
        BLOCK,
        LAMBDA,
        CLASS
    }

    /** A variable, and what lies between its declaration and the scope that was asked. */
    record Found(Variable variable, Use.Capture capture) {}

    private static final String HIDDEN = "this.";

    /** Each suggestion compares a name with all others. */
    private static final int MOST_SUGGESTIONS = 100;

    private final @Nullable Scope outer;
    private final Kind kind;
    private final String className;
    private final boolean inherits;
    private final Map<String, Variable> variables = new HashMap<>();
    private UnaryOperator<Found> adopter = UnaryOperator.identity();

    private Scope(@Nullable Scope outer, Kind kind, String className, boolean inherits) {
        this.outer = outer;
        this.kind = kind;
        this.className = className;
        this.inherits = inherits;
    }

    static Scope ofFile(boolean hasStaticImports) {
        return new Scope(null, Kind.CLASS, "", hasStaticImports);
    }

    Scope block() {
        return new Scope(this, Kind.BLOCK, "", false);
    }

    Scope lambda() {
        return new Scope(this, Kind.LAMBDA, "", false);
    }

    Scope classBody(String name, boolean hasSupertypes) {
        return new Scope(this, Kind.CLASS, name, hasSupertypes);
    }

    void declare(Variable variable) {
        variables.put(unescaped(variable.name()), variable);
    }

    /** Declares the copy of a field that only a qualified name reaches, because a local has its simple name. */
    void declareHidden(Variable copy) {
        variables.put(HIDDEN + copy.name(), copy);
    }

    /** Has each outer variable that is named through this scope pass a function, which may put a copy in its place. */
    void adoptWith(UnaryOperator<Found> function) {
        adopter = function;
    }

    /** Returns what a simple name means. */
    Found find(String name) {
        Variable variable = variables.get(unescaped(name));
        if (variable != null || outer == null) {
            return new Found(variable == null ? unknown(name) : variable, Use.Capture.NONE);
        }
        Found found = adopter.apply(outer.find(name));
        return kind == Kind.BLOCK ? found : new Found(found.variable(), crossedBy(found.capture()));
    }

    /**
     * Returns what {@code qualifier.name} means, or null if the qualifier is not a class around this scope.
     *
     * @param qualifier a class's simple name, or null for {@code this}
     */
    @Nullable
    Found findField(@Nullable String qualifier, String name) {
        Found copy = null;
        Use.Capture capture = Use.Capture.NONE;
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Variable variable = scope.variables.getOrDefault(HIDDEN + name, scope.variables.get(unescaped(name)));
            if (scope.kind == Kind.CLASS && (qualifier == null || qualifier.equals(scope.className))) {
                Variable field = variable == null ? scope.unknown(name) : variable;
                return copy != null && copy.variable().root().equals(field) ? copy : new Found(field, capture);
            }
            if (copy == null && variable != null && !variable.root().isLocal() && scope.kind != Kind.CLASS) {
                copy = new Found(variable, capture);
            }
            capture = scope.crossedBy(capture);
        }
        return null;
    }

    /** Reports a variable that certainly does not exist, and returns whether it may. */
    boolean requireDeclared(Variable variable, Place place, Problems problems) {
        if (variable.kind() != Variable.Kind.UNKNOWN || seesOtherFiles()) {
            return true;
        }
        List<String> candidates = problems.count() < MOST_SUGGESTIONS ? declaredNames() : List.of();
        problems.report(
                place,
                "there is no variable `" + variable + "` here",
                Problems.didYouMean(variable.name(), candidates, "declare it before the directive"));
        return false;
    }

    /** Returns whether fields that this file does not declare can be named here. */
    private boolean seesOtherFiles() {
        return inherits || (outer != null && outer.seesOtherFiles());
    }

    private List<String> declaredNames() {
        List<String> names = outer == null ? new ArrayList<>() : outer.declaredNames();
        variables.values().stream()
                .filter(variable -> variable.kind() != Variable.Kind.UNKNOWN)
                .map(Variable::name)
                .sorted()
                .forEach(names::add);
        return names;
    }

    private Use.Capture crossedBy(Use.Capture soFar) {
        return switch (kind) {
            case BLOCK -> soFar;
            case LAMBDA -> soFar == Use.Capture.NONE ? Use.Capture.LAMBDA : soFar;
            case CLASS -> Use.Capture.CLASS;
        };
    }

    /** An unknown name is one variable for the whole file; it is kept where it hides nothing. */
    private Variable unknown(String name) {
        return outer != null
                ? outer.unknown(name)
                : variables.computeIfAbsent(
                        name, missing -> new Variable(missing, Variable.Kind.UNKNOWN, Variable.Declaration.NONE, null));
    }

    private static String unescaped(String name) {
        return name.indexOf('\\') < 0 ? name : new UnicodeUnescaper().translate(name);
    }
}
