package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import org.jompe.translator.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * One mention of a variable, in code or in a clause.
 *
 * @param node the name, or {@code this.name}, or {@code Class.name}
 * @param within the innermost construct in which it runs
 */
public record Use(
        Variable variable,
        Node node,
        Place place,
        Access access,
        Capture capture,
        @Nullable Construct within) {
    /** What is done to the variable. */
    public enum Access {
        READ,
        WRITE,
        /** Read and then written. */
        UPDATE,
        /** Copied for a task that assigns its copy before reading it. */
        IDLE_COPY
    }

    /** What lies between the variable's declaration and the use, in the user's own code. */
    public enum Capture {
        NONE,
        LAMBDA,
        /** A class body, where the name might as well mean an inherited field. */
        CLASS
    }

    /** Returns whether it stands in Java code, as against a clause. */
    public boolean isInCode() {
        return node.findCompilationUnit().isPresent();
    }

    Use as(Access other, @Nullable Construct construct) {
        return new Use(variable, node, place, other, capture, construct);
    }

    public boolean reads() {
        return access == Access.READ || access == Access.UPDATE;
    }

    public boolean writes() {
        return access == Access.WRITE || access == Access.UPDATE;
    }
}
