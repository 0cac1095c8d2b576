package org.jompe.translator.lower;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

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
        CELL,
        /** In a local until a task that writes it is deferred, and from then on in a cell. */
        RESULT
    }

    private record Binding(String spelling, Storage storage) {}

    /** What the lowering of a construct tells those inside it, such as the label that a {@code cancel} breaks to. */
    private record Handle(Construct construct, String purpose) {}

    private final @Nullable Context outer;
    private final Layout layout;
    private final @Nullable Construct opened;
    private final Map<Variable, Binding> bindings = new HashMap<>();
    private final Map<Variable, Cells.Result> results = new HashMap<>();
    private final Map<Handle, String> handles = new HashMap<>();
    private final IdentityHashMap<JavaToken, Emitter.Rewrite> rewrites = new IdentityHashMap<>(0);
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** Null where it is as in the outer context, and empty where no name has it. */
    private @Nullable String stack;

    private @Nullable String lazyFrame;

    private Context(@Nullable Context outer, Layout layout, @Nullable Construct opened) {
        this.outer = outer;
        this.layout = layout;
        this.opened = opened;
    }

    static Context ofFile() {
        return new Context(null, Layout.LINES, null);
    }

    /** Returns a context that knows what this one does, and whose changes do not reach it. */
    Context nested() {
        return with(layout);
    }

    Context with(Layout other) {
        return new Context(this, layout == Layout.DEAD ? layout : other, null);
    }

    Context inside(Construct construct) {
        return new Context(this, layout, construct);
    }

    boolean isInside(Construct construct) {
        return construct.equals(opened) || (outer != null && outer.isInside(construct));
    }

    Layout layout() {
        return layout;
    }

    /** Returns a name for a generated local, which is neither the user's nor in scope. */
    String fresh(String stem, Names names) {
        int number = requireNonNullElse(find(context -> context.lastNumbers.get(stem)), 0);
        String name;
        do {
            name = stem + "$" + (++number == 1 ? "" : number);
        } while (names.isUsers(name));
        lastNumbers.put(stem, number);
        return name;
    }

    void bind(Variable variable, String spelling, Storage storage) {
        bindings.put(variable, new Binding(spelling, storage));
    }

    void bindResult(Variable variable, Cells.Result result) {
        bind(variable, result.value(), Storage.RESULT);
        results.put(variable, result);
    }

    Cells.Result result(Variable variable) {
        return requireNonNull(find(context -> context.results.get(variable)));
    }

    /** Returns how to write a variable that the source spells as {@code original}. */
    String spell(Variable variable, String original) {
        return binding(variable).map(Binding::spelling).orElse(original);
    }

    boolean renames(Variable variable) {
        return binding(variable).isPresent();
    }

    Storage storage(Variable variable) {
        return binding(variable).map(Binding::storage).orElse(Storage.PLAIN);
    }

    /** Says under which name the code from here on has its thread's stack of tasks: nothing if it has to look for it. */
    void setStack(String name) {
        stack = name;
    }

    Optional<String> stack() {
        return Optional.ofNullable(find(context -> context.stack)).filter(name -> !name.isEmpty());
    }

    /** Names the local that says whether a self-contained method has entered its frame. No other scope lies within one. */
    void setLazyFrame(String name) {
        lazyFrame = name;
    }

    Optional<String> lazyFrame() {
        return Optional.ofNullable(find(context -> context.lazyFrame));
    }

    void setHandle(Construct construct, String purpose, String code) {
        handles.put(new Handle(construct, purpose), code);
    }

    String handle(Construct construct, String purpose) {
        return requireNonNull(find(context -> context.handles.get(new Handle(construct, purpose))));
    }

    /** Has a node rewritten in this context. */
    void rewrite(Emitter.Rewrite rewrite) {
        rewrites.put(Tokens.first(rewrite.node()), rewrite);
    }

    /** Has a node replaced by some code, with its comments and line breaks kept. */
    void replace(Node node, String code) {
        rewrite(new Emitter.Rewrite(node, at -> code + Trivia.within(node, at)));
    }

    Emitter.@Nullable Rewrite rewriteAt(JavaToken token) {
        return find(context -> context.rewrites.get(token));
    }

    private Optional<Binding> binding(Variable variable) {
        return Optional.ofNullable(find(context -> context.bindings.get(variable)));
    }

    private <T> @Nullable T find(Function<Context, @Nullable T> lookUp) {
        T found = lookUp.apply(this);
        return found != null || outer == null ? found : outer.find(lookUp);
    }
}
