package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jompe.translator.directive.Clause;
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
    private final IdentityHashMap<Statement, List<Construct>> stacks;
    private final Uses uses;
    private final Listings listings;
    private final List<Construct> constructs = new ArrayList<>();
    private @Nullable Construct current;

    Resolver(IdentityHashMap<Statement, List<Construct>> stacks, Uses uses, Problems problems) {
        this.stacks = stacks;
        this.uses = uses;
        this.listings = new Listings(uses, problems);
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
        List<Construct> stack = node instanceof Statement ? stacks.get(node) : null;
        if (stack != null) {
            enter(stack, 0, scope);
            return true;
        }
        return uses.record(node, scope, current);
    }

    @Override
    int walkNext(List<Statement> statements, int index, Scope scope) {
        List<Construct> stack = stacks.get(statements.get(index));
        int governed = stack == null ? 1 : stack.get(0).statements().size();
        if (governed == 1) {
            return super.walkNext(statements, index, scope);
        }
        walk(statements.get(index), scope);
        return governed;
    }

    @Override
    void leaked(Statement statement, List<Variable> bindings) {
        stacks.getOrDefault(statement, List.of()).forEach(construct -> construct.leakedBindings.addAll(bindings));
    }

    private void enter(List<Construct> stack, int depth, Scope outer) {
        Construct construct = stack.get(depth);
        construct.parent = current;
        if (current != null) {
            current.children.add(construct);
        }
        constructs.add(construct);
        for (Clause clause : construct.directive().clauses()) {
            clause.operands().forEach(operand -> uses.inClause(operand, () -> walk(operand.expression(), outer)));
        }
        Scope inner = outer.block();
        if (construct.loop != null) {
            walkHeader(construct, construct.loop, inner);
        }
        listings.open(construct, inner);
        current = construct;
        if (construct.loop != null) {
            walkIterations(construct.loop, inner);
        } else {
            walkGoverned(stack, depth, inner);
        }
        current = construct.parent;
        listings.close(construct);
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
    private void walkHeader(Construct construct, Loop loop, Scope scope) {
        List<VariableDeclarator> declarators = loop instanceof Loop.Counted counted ? counted.declarators() : List.of();
        for (VariableDeclarator declarator : declarators) {
            if (loop instanceof Loop.Counted counted && counted.isCounter(declarator)) {
                walk(counted.start(), scope);
                declareCounter(construct, declarator, scope);
            } else {
                declare(declarator, false, scope);
            }
        }
        for (Expression invariant : loop.invariants()) {
            if (declarators.stream()
                    .noneMatch(one -> Tokens.same(one.getInitializer().orElse(null), invariant))) {
                walk(invariant, scope);
            }
        }
    }

    private static void declareCounter(Construct construct, VariableDeclarator declarator, Scope scope) {
        Variable.Declaration declaration = new Variable.Declaration(declarator, explicit(declarator.getType()), false);
        scope.declare(
                new Variable(declarator.getNameAsString(), Variable.Kind.INITIALISED_LOCAL, declaration, construct));
    }

    private void walkIterations(Loop loop, Scope scope) {
        if (loop instanceof Loop.Counted counted) {
            walk(counted.counter(), scope);
            uses.counterOf(counted).isCounter = true;
        } else if (loop instanceof Loop.Each each) {
            walk(each.variable(), scope);
        }
        walk(loop.body(), scope);
    }
}
