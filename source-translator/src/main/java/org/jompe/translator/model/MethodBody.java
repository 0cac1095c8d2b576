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
 * @param first the token at which a construct on the whole of it starts
 * @param governed what such a construct governs, which is nothing if a constructor call is all there is
 * @param inner the statements of that part
 */
record MethodBody(JavaToken first, List<Statement> governed, List<Statement> inner) {
    static Optional<MethodBody> of(Node callable) {
        return callable.getChildNodes().stream()
                .filter(BlockStmt.class::isInstance)
                .findFirst()
                .map(block -> ofBlock((BlockStmt) block));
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

    private static MethodBody ofBlock(BlockStmt block) {
        int call = constructorCallIn(block);
        List<Statement> inner = block.getStatements().stream().skip(call + 1L).toList();
        return call < 0
                ? new MethodBody(Tokens.first(block), List.of(block), inner)
                : new MethodBody(Tokens.nextOrSelf(Tokens.last(block.getStatement(call))), inner, inner);
    }
}
