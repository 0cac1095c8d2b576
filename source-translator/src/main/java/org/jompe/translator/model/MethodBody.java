package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;
import java.util.Optional;
import org.jompe.translator.source.Tokens;

/**
 * The part of a method, constructor, initialiser or lambda that a construct can wrap: its block, or what follows a call
 * of {@code this(...)} or {@code super(...)}.
 *
 * @param inner the statements of that part
 */
record MethodBody(BlockStmt block, List<Statement> inner) {
    static Optional<MethodBody> of(Node callable) {
        return callable.getChildNodes().stream()
                .filter(BlockStmt.class::isInstance)
                .map(BlockStmt.class::cast)
                .findFirst()
                .map(block -> new MethodBody(
                        block,
                        List.copyOf(block.getStatements()
                                .subList(
                                        constructorCallIn(block) + 1,
                                        block.getStatements().size()))));
    }

    /** Returns the index of the constructor call in a block, or -1. */
    static int constructorCallIn(Statement statement) {
        List<Statement> statements = statement instanceof BlockStmt block ? block.getStatements() : List.of();
        for (int index = 0; index < statements.size(); index++) {
            if (statements.get(index).isExplicitConstructorInvocationStmt()) {
                return index;
            }
        }
        return -1;
    }

    /** Returns what a construct on the whole of it governs, which is nothing if a constructor call is all there is. */
    List<Statement> governed() {
        return constructorCallIn(block) < 0 ? List.of(block) : inner;
    }

    /** Returns the token at which such a construct starts. */
    JavaToken first() {
        int call = constructorCallIn(block);
        return call < 0 ? Tokens.first(block) : Tokens.nextOrSelf(Tokens.last(block.getStatement(call)));
    }
}
