package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Where the constructs of a file stand in its tree, before they are nested. */
final class Layout {
    private final IdentityHashMap<Node, List<Construct>> stacks = new IdentityHashMap<>();
    private final IdentityHashMap<JavaToken, List<Construct>> standing = new IdentityHashMap<>();
    private final IdentityHashMap<Node, List<Construct>> declarations = new IdentityHashMap<>();
    private final List<Construct> all = new ArrayList<>();

    List<Construct> all() {
        return all;
    }

    /** Returns the constructs that start at a statement, outermost first. */
    List<Construct> stackOn(Node statement) {
        return stacks.getOrDefault(statement, List.of());
    }

    /** Returns the directives that stand alone before a token. */
    List<Construct> standingBefore(JavaToken token) {
        return standing.getOrDefault(token, List.of());
    }

    /** Returns the directives in the body of a class. */
    List<Construct> declaredIn(Node type) {
        return declarations.getOrDefault(type, List.of());
    }

    void stackInside(Statement statement, Construct construct) {
        stacks.computeIfAbsent(statement, missing -> new ArrayList<>()).add(construct);
        all.add(construct);
    }

    void stackAround(Statement statement, Construct construct) {
        stacks.computeIfAbsent(statement, missing -> new ArrayList<>()).add(0, construct);
        all.add(construct);
    }

    void standBefore(JavaToken token, Construct construct) {
        standing.computeIfAbsent(token, missing -> new ArrayList<>()).add(construct);
        all.add(construct);
    }

    void declareIn(Node type, Construct construct) {
        declarations.computeIfAbsent(type, missing -> new ArrayList<>()).add(construct);
        all.add(construct);
    }
}
