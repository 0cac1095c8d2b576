package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithTraversableScope;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.directive.Operand;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * Walks a file once, nesting its constructs and finding which variable each name means.
 *
 * <p>A private variable is a variable of its own, declared by its construct. What a construct does to the original is
 * recorded as a use in the code around it, so an outer construct need not know the clauses of an inner one.
 */
final class Resolver extends ScopeWalker {
    private final Layout layout;
    private final Uses uses;
    private final Problems problems;
    private final List<Construct> constructs = new ArrayList<>();
    private @Nullable Construct current;

    Resolver(Layout layout, Uses uses, Problems problems) {
        this.layout = layout;
        this.uses = uses;
        this.problems = problems;
    }

    /** Returns the constructs met so far, each before those inside it. */
    List<Construct> constructs() {
        return constructs;
    }

    @Override
    @Nullable
    Construct construct() {
        return current;
    }

    @Override
    boolean intercept(Node node, Scope scope) {
        List<Construct> stack = node instanceof Statement ? layout.stackOn(node) : List.of();
        if (!stack.isEmpty()) {
            enter(stack, 0, scope);
            return true;
        }
        return uses.record(node, scope, current);
    }

    @Override
    int walkNext(List<Statement> statements, int index, Scope scope) {
        List<Construct> stack = layout.stackOn(statements.get(index));
        int governed = stack.isEmpty() ? 1 : stack.get(0).statements().size();
        if (governed == 1) {
            return super.walkNext(statements, index, scope);
        }
        walk(statements.get(index), scope);
        return governed;
    }

    @Override
    void leaked(Statement statement, List<Variable> bindings) {
        layout.stackOn(statement).forEach(construct -> construct.leakedBindings.addAll(bindings));
    }

    @Override
    void reached(JavaToken token, Scope scope) {
        layout.standingBefore(token).forEach(construct -> meet(construct, scope));
    }

    @Override
    void entered(TypeDeclaration<?> type, Scope body) {
        for (Construct declaration : layout.declaredIn(type)) {
            meet(declaration, body);
            new Listings(declaration, body, layout, uses, problems).open();
            declaration.listings().forEach(listing -> listing.original().isThreadPrivate = true);
        }
    }

    /** Nests a construct, and resolves what the encountering thread evaluates of its clauses. */
    private void meet(Construct construct, Scope scope) {
        construct.parent = current;
        if (current != null) {
            current.children.add(construct);
            construct.depth = current.depth + 1;
        }
        Limits.require(construct);
        constructs.add(construct);
        for (Clause clause : construct.directive().clauses()) {
            for (Operand operand : clause.operands()) {
                uses.inClause(operand, () -> walk(operand.expression(), scope));
                if (construct.directive().place().line()
                        < Place.of(construct.first()).line()) {
                    requireDeclared(operand, scope);
                }
            }
        }
    }

    /** A method's annotation is lowered in the body, so javac would report a misspelt name on a later line. */
    private void requireDeclared(Operand operand, Scope scope) {
        for (NameExpr name : operand.expression().findAll(NameExpr.class)) {
            Use use = uses.of(name);
            boolean mayBeClass = Expressions.holderOf(name) instanceof NodeWithTraversableScope member
                    && Tokens.same(member.traverseScope().orElse(null), name);
            if (use != null && !mayBeClass) {
                scope.requireDeclared(use.variable(), use.place(), problems);
            }
        }
    }

    private void enter(List<Construct> stack, int depth, Scope outer) {
        Construct construct = stack.get(depth);
        if (construct.kind() == DirectiveKind.TASK && Placement.isTaskLocal(construct.statement())) {
            construct.taskLocal = declareTaskLocal(construct, outer);
        }
        meet(construct, outer);
        Scope inner = outer.block();
        Listings listings = new Listings(construct, inner, layout, uses, problems);
        if (construct.loop instanceof Loop.Each each) {
            walk(each.elements(), inner);
        } else if (construct.loop != null) {
            construct.loop.levels().forEach(level -> walkHeader(construct, level, listings, inner));
        }
        listings.open();
        current = construct;
        if (construct.loop != null) {
            walkIterations(construct.loop, inner);
        } else {
            walkGoverned(stack, depth, inner);
        }
        construct
                .taskLocal()
                .ifPresent(local -> uses.add(new Use(
                        local,
                        construct.statement(),
                        Place.of(construct.statement()),
                        Use.Access.WRITE,
                        Use.Capture.NONE,
                        construct)));
        current = construct.parent;
        listings.close();
    }

    private Variable declareTaskLocal(Construct task, Scope scope) {
        VariableDeclarationExpr declaration =
                task.statement().asExpressionStmt().getExpression().asVariableDeclarationExpr();
        Variable local = variable(declaration.getVariable(0), Variable.Kind.TASK_LOCAL, current);
        scope.declare(local);
        return local;
    }

    private void walkGoverned(List<Construct> stack, int depth, Scope scope) {
        List<Statement> statements = stack.get(depth).statements();
        boolean innermost = depth == stack.size() - 1;
        if (innermost) {
            walkPlain(statements.get(0), scope);
        } else {
            enter(stack, depth + 1, scope);
        }
        int done = innermost ? 1 : stack.get(depth + 1).statements().size();
        walkStatements(statements.subList(done, statements.size()), scope);
    }

    /** The encountering thread evaluates the header, except that the counter belongs to the construct. */
    private void walkHeader(Construct construct, Loop.Counted loop, Listings listings, Scope scope) {
        for (VariableDeclarator declarator : loop.declarators()) {
            if (loop.isCounter(declarator)) {
                walk(loop.start(), scope);
                scope.declare(variable(declarator, Variable.Kind.INITIALISED_LOCAL, construct));
            } else {
                declare(declarator, false, scope);
            }
        }
        for (Expression invariant : loop.invariants()) {
            if (loop.declarators().isEmpty() || !Tokens.same(invariant, loop.start())) {
                walk(invariant, scope);
            }
        }
        if (loop.declarators().isEmpty()) {
            listings.privatiseCounter(loop);
        }
    }

    private void walkIterations(Loop loop, Scope scope) {
        for (Loop.Counted level : loop.levels()) {
            walk(level.counter(), scope);
            uses.counterOf(level).isCounter = true;
        }
        if (loop instanceof Loop.Each each) {
            walk(each.variable(), scope);
        }
        if (loop instanceof Loop.Sections) {
            walkPlain(loop.body(), scope);
        } else {
            walk(loop.body(), scope);
        }
    }

    private static Variable variable(VariableDeclarator declarator, Variable.Kind kind, @Nullable Construct home) {
        Variable.Declaration declaration = new Variable.Declaration(declarator, explicit(declarator.getType()), false);
        return new Variable(declarator.getNameAsString(), kind, declaration, home);
    }
}
