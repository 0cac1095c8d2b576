package org.jompe.translator.lower;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Variable;

/** How code is written at one point of the output. A construct makes its own from the one around it. */
final class Context {
    /** How the user's lines come out. */
    enum Layout {
        /** As they are. */
        LINES,
        /** Joined into one, for code that moves. */
        ONE_LINE,
        /** Joined into one, in a branch that never runs and only shows javac what the code throws. */
        DEAD
    }

    /** How a variable is stored under its present spelling. */
    enum Storage {
        PLAIN,
        /** In an effectively final local. */
        SNAPSHOT,
        CELL
    }

    private record Binding(String spelling, Storage storage) {}

    private final Layout layout;
    private final Map<Variable, Binding> bindings;
    private final Set<String> generatedNames;
    private final Set<Construct> open;

    private Context(Layout layout, Map<Variable, Binding> bindings, Set<String> generatedNames, Set<Construct> open) {
        this.layout = layout;
        this.bindings = new HashMap<>(bindings);
        this.generatedNames = new HashSet<>(generatedNames);
        this.open = new HashSet<>(open);
    }

    static Context ofFile() {
        return new Context(Layout.LINES, Map.of(), Set.of(), Set.of());
    }

    /** Returns a context that starts like this one, and whose changes do not reach it. */
    Context nested() {
        return with(layout);
    }

    Context with(Layout other) {
        return new Context(layout == Layout.DEAD ? layout : other, bindings, generatedNames, open);
    }

    Context inside(Construct construct) {
        Context inner = nested();
        inner.open.add(construct);
        return inner;
    }

    boolean isInside(Construct construct) {
        return open.contains(construct);
    }

    Layout layout() {
        return layout;
    }

    /** Returns a name for a generated local, which is neither the user's nor in scope. */
    String fresh(String stem, Names names) {
        String name = stem + "$";
        for (int number = 2; names.isUsers(name) || !generatedNames.add(name); number++) {
            name = stem + "$" + number;
        }
        return name;
    }

    void bind(Variable variable, String spelling, Storage storage) {
        bindings.put(variable, new Binding(spelling, storage));
    }

    /** Returns how to write a variable that the source spells as {@code original}. */
    String spell(Variable variable, String original) {
        Binding binding = bindings.get(variable);
        return binding == null ? original : binding.spelling();
    }

    boolean renames(Variable variable) {
        return bindings.containsKey(variable);
    }

    Storage storage(Variable variable) {
        Binding binding = bindings.get(variable);
        return binding == null ? Storage.PLAIN : binding.storage();
    }
}
