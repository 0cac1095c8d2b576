package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.LabeledStmt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Program;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/** Copies runs of tokens to the output, with variables renamed and constructs lowered. */
final class Emitter {
    private static final String THREAD_PRIVATE_VALUE = ".get().value";

    final Names names;
    final Sites sites;
    final Uses uses;
    final Cells cells;
    final Reach reach;

    private final IdentityHashMap<JavaToken, List<Construct>> constructsByFirstToken = new IdentityHashMap<>();

    /** The labels of a governed statement move inside its constructs, to stand before its first token. */
    private final IdentityHashMap<JavaToken, String> movedLabels = new IdentityHashMap<>();

    /** The annotations that spell directives, and the labels where they stood. */
    private final Set<JavaToken> removed = Collections.newSetFromMap(new IdentityHashMap<>());

    /** What to write instead of a node. */
    record Rewrite(Node node, Function<Context, String> text) {}

    Emitter(Program program, Names names, Sites sites) {
        this.names = names;
        this.sites = sites;
        this.uses = program.uses();
        this.cells = new Cells(program, names);
        this.reach = new Reach(program);
        program.annotations().forEach(annotation -> Tokens.of(annotation).forEach(removed::add));
        for (Construct construct : program.constructs()) {
            constructsByFirstToken
                    .computeIfAbsent(construct.first(), token -> new ArrayList<>())
                    .add(construct);
            for (LabeledStmt label : construct.labels()) {
                removed.add(Tokens.first(label));
                removed.add(Tokens.nextCode(Tokens.first(label)));
                movedLabels.put(Tokens.first(construct.statement()), labels(construct.labels()));
            }
        }
    }

    /** Returns the code from one token to another, both included. */
    String code(JavaToken first, JavaToken last, Context context) {
        StringBuilder out = new StringBuilder();
        for (JavaToken token = first; ; token = Tokens.nextOrSelf(token)) {
            token = append(token, context, out);
            if (Tokens.same(token, last)) {
                return out.toString();
            }
        }
    }

    String code(Node node, Context context) {
        return code(Tokens.first(node), Tokens.last(node), context);
    }

    /** Returns the code that a construct governs, from its directive on. */
    String governed(Construct construct, Context inside) {
        return code(construct.first(), construct.last(), inside);
    }

    /** Returns a node's code on one line, so that it can be moved. */
    String moved(Node node, Context context) {
        return code(node, context.with(Context.Layout.ONE_LINE)).strip();
    }

    /** Evaluates an expression into a new local, unless it is a plain number, and returns what stands for it. */
    String evaluate(Expression expression, String type, String stem, Context context, StringBuilder out) {
        String code = moved(expression, context);
        boolean fits =
                !type.equals("boolean") && Expressions.wholeNumber(expression).isPresent();
        return fits ? code : declare(type, stem, code, context, out);
    }

    /** Declares a new local, and returns its name. */
    String declare(String type, String stem, String value, Context context, StringBuilder out) {
        String name = context.fresh(stem, names);
        out.append(type).append(' ').append(name).append(" = ").append(value).append("; ");
        return name;
    }

    /** Returns how to write the variable that a clause names. */
    String original(Listing listing, Context context) {
        Variable variable = listing.original();
        return context.spell(variable, listing.spelling()) + (variable.isThreadPrivate() ? THREAD_PRIVATE_VALUE : "");
    }

    /** Returns a {@code try} whose {@code catch} reports a failure and throws it again, which javac tracks precisely. */
    String reporting(String body, Function<String, String> report, Context context) {
        String failure = context.fresh("failure", names);
        return "try { %s } catch (%s %s) { %s; throw %3$s; }"
                .formatted(body, names.type("java.lang", "Throwable"), failure, report.apply(failure));
    }

    /**
     * Returns a {@code try} with a resource. Past a {@code finally}, javac would forget that only the paths which have left
     * early assign some final variable.
     */
    String closing(String name, String resource, String body) {
        return "try (var %s = %s) { %s }".formatted(name, resource, body);
    }

    /** Returns a {@code throw} to follow a construct whose block cannot complete, as javac would otherwise not know. */
    String unreachable() {
        return " throw " + names.runtime("OmpSync") + ".unreachable();";
    }

    /** Returns labels, to stand directly before a statement. */
    static String labels(List<LabeledStmt> labels) {
        StringBuilder out = new StringBuilder();
        labels.forEach(label -> out.append(label.getLabel().getIdentifier()).append(": "));
        return out.toString();
    }

    /** Appends what starts at a token, and returns the last token that this has dealt with. */
    private JavaToken append(JavaToken token, Context context, StringBuilder out) {
        for (Construct construct : constructsByFirstToken.getOrDefault(token, List.of())) {
            if (!context.isInside(construct)) {
                out.append(Lowerings.lower(construct, this, context));
                return construct.last();
            }
        }
        out.append(cells.before(token, context)).append(movedLabels.getOrDefault(token, ""));
        Rewrite rewrite = context.rewriteAt(token);
        if (rewrite != null) {
            out.append(rewrite.text().apply(context));
            return Tokens.last(rewrite.node());
        }
        Use use = uses.at(token);
        if (use != null && use.variable().isThreadPrivate()) {
            out.append(use.node()).append(THREAD_PRIVATE_VALUE).append(Trivia.within(use.node(), context));
            return Tokens.last(use.node());
        }
        if (use != null && context.renames(use.variable()) && surelyMeansIt(use)) {
            out.append(context.spell(use.variable(), "")).append(Trivia.within(use.node(), context));
            return Tokens.last(use.node());
        }
        out.append(removed.contains(token) ? Trivia.of(token, context) : Trivia.copy(token, context));
        out.append(cells.after(token, context));
        return token;
    }

    /**
     * In a class body, a local's name may mean an inherited field, and must if the local cannot be captured. So it is left as
     * it is, unless the local's value lives elsewhere: in a private copy, or in a cell that a task fills.
     */
    private boolean surelyMeansIt(Use use) {
        Variable variable = use.variable();
        if (use.capture() != Use.Capture.CLASS || !variable.root().isLocal()) {
            return true;
        }
        boolean livesElsewhere =
                variable.kind() == Variable.Kind.COPY ? !variable.isReassignedByUser() : cells.isLasting(variable);
        return livesElsewhere && !variable.root().isReassignedByUser();
    }
}
