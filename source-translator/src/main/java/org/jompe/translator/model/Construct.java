package org.jompe.translator.model;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/** A directive together with the code that it governs. */
public final class Construct {
    private final Directive directive;
    private final JavaToken first;
    private final List<Statement> statements;

    final List<Construct> children = new ArrayList<>();
    final List<Use> uses = new ArrayList<>();
    final List<Listing> listings = new ArrayList<>();
    final List<Variable> leakedBindings = new ArrayList<>();

    @Nullable
    Construct parent;

    @Nullable
    Loop loop;

    Construct(Directive directive, JavaToken first, List<Statement> statements) {
        this.directive = directive;
        this.first = first;
        this.statements = statements;
    }

    public Directive directive() {
        return directive;
    }

    public DirectiveKind kind() {
        return directive.kind();
    }

    /** Returns the token at which the lowered code starts: the directive's comment, or else the statement's first. */
    public JavaToken first() {
        return first;
    }

    public JavaToken last() {
        return Tokens.last(statements.get(statements.size() - 1));
    }

    /** Returns the governed statement, inside its labels. */
    public Statement statement() {
        return statements.get(0);
    }

    /** Returns the governed statements. Only what follows a constructor's {@code super(...)} can be more than one. */
    public List<Statement> statements() {
        return statements;
    }

    /** Returns the labels of the governed statement, outermost first. */
    public List<LabeledStmt> labels() {
        List<LabeledStmt> labels = new ArrayList<>();
        for (Node node = statement(); node.getParentNode().orElse(null) instanceof LabeledStmt label; node = label) {
            labels.add(0, label);
        }
        return labels;
    }

    /** Returns the loop of a loop directive. */
    public Loop loop() {
        return requireNonNull(loop);
    }

    /** Returns the code that runs inside the construct, which for a loop leaves out its header. */
    public List<Statement> body() {
        return loop == null ? statements : List.of(loop.body());
    }

    public @Nullable Construct parent() {
        return parent;
    }

    /** Returns the constructs directly inside this one, in source order. */
    public List<Construct> children() {
        return children;
    }

    /** Returns this construct and those around it, from the inside out. */
    public Stream<Construct> outwards() {
        return Stream.iterate(this, construct -> construct != null, construct -> construct.parent);
    }

    /** Returns the uses inside this construct, at any depth, of variables that are declared outside it. */
    public List<Use> outerUses() {
        return uses;
    }

    /** Returns the variables that the clauses name, and the loop's variable if it is declared earlier. */
    public List<Listing> listings() {
        return listings;
    }

    /** Returns the pattern variables that the governed statement brings into scope for the statements after it. */
    public List<Variable> leakedBindings() {
        return leakedBindings;
    }

    /** Returns whether a variable is declared inside this construct. */
    public boolean declares(Variable variable) {
        Construct home = variable.home();
        return home != null && home.outwards().anyMatch(this::equals);
    }
}
