package org.jompe.translator.lower;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.JavaToken;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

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

    /** What the lowering of a construct tells those inside it, such as the label that a {@code cancel} breaks to. */
    private record Handle(Construct construct, String purpose) {}

    private final Layout layout;
    private final Map<Variable, Binding> bindings = new HashMap<>();
    private final Map<Handle, String> handles = new HashMap<>();
    private final IdentityHashMap<JavaToken, Emitter.Rewrite> rewrites = new IdentityHashMap<>(0);
    private final Set<String> generatedNames = new HashSet<>();
    private final Set<Construct> open = new HashSet<>();

    private Context(Layout layout) {
        this.layout = layout;
    }

    static Context ofFile() {
        return new Context(Layout.LINES);
    }

    /** Returns a context that starts like this one, and whose changes do not reach it. */
    Context nested() {
        return with(layout);
    }

    Context with(Layout other) {
        Context copy = new Context(layout == Layout.DEAD ? layout : other);
        copy.bindings.putAll(bindings);
        copy.handles.putAll(handles);
        copy.rewrites.putAll(rewrites);
        copy.generatedNames.addAll(generatedNames);
        copy.open.addAll(open);
        return copy;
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

    void setHandle(Construct construct, String purpose, String code) {
        handles.put(new Handle(construct, purpose), code);
    }

    String handle(Construct construct, String purpose) {
        return requireNonNull(handles.get(new Handle(construct, purpose)));
    }

    /** Has a node rewritten in this context. */
    void rewrite(Emitter.Rewrite rewrite) {
        rewrites.put(Tokens.first(rewrite.node()), rewrite);
    }

    Optional<Emitter.Rewrite> rewriteAt(JavaToken token) {
        return Optional.ofNullable(rewrites.get(token));
    }

    boolean renames(Variable variable) {
        return bindings.containsKey(variable);
    }

    Storage storage(Variable variable) {
        Binding binding = bindings.get(variable);
        return binding == null ? Storage.PLAIN : binding.storage();
    }
}
