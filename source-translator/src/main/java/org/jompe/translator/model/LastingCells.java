package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.Tokens;

/**
 * Finds the locals that have to live in a cell from their declaration on.
 *
 * <p>A task may outlive the statement that creates it, so what it shares cannot be copied in and out. And javac cannot see
 * that a construct assigns a local that has no initialiser, nor let a lambda copy one that may have no value.
 */
public final class LastingCells {
    private LastingCells() {}

    /** Returns a use for each local that a construct needs in such a cell. */
    public static List<Use> neededBy(Construct construct) {
        Stream<Use> shared = construct.outerUses().stream().filter(use -> isNeeded(use, construct));
        Stream<Use> copiedBlank = construct.listings().stream()
                .filter(listing -> listing.isImplicit()
                        && listing.original().kind() == Variable.Kind.BLANK_LOCAL
                        && listing.inside().isAssigned())
                .flatMap(listing -> listing.original().uses().stream().limit(1));
        return Stream.concat(shared, copiedBlank).toList();
    }

    /** Returns whether the lowering of some construct declares the variable, and so can give it its cell. */
    public static boolean isDeclaredByConstruct(Variable variable) {
        return variable.kind() == Variable.Kind.TASK_LOCAL
                || (variable.kind() == Variable.Kind.COPY && !variable.isCounter());
    }

    /** Returns whether it is the parameter of a method or a lambda, whose body gets a construct that declares the cell. */
    public static boolean isParameter(Variable variable) {
        return variable.declaration().node() instanceof Parameter parameter
                && !(parameter.getParentNode().orElse(null) instanceof CatchClause);
    }

    /** Returns the token after which the cell of any other variable can be declared, if there is one. */
    public static Optional<JavaToken> placeFor(Variable variable) {
        Node declaration = variable.declaration().node();
        Node holder = declaration == null ? null : declaration.getParentNode().orElse(null);
        if (declaration instanceof VariableDeclarator && holder != null) {
            holder = holder.getParentNode().orElse(null);
        }
        if (holder instanceof ExpressionStmt) {
            return Optional.of(Tokens.last(holder));
        }
        Node body = holder instanceof CatchClause handler
                ? handler.getBody()
                : holder instanceof ForEachStmt loop ? loop.getBody() : null;
        return body instanceof BlockStmt ? Optional.of(Tokens.first(body)) : Optional.empty();
    }

    private static boolean isNeeded(Use use, Construct construct) {
        Variable variable = use.variable();
        if (!variable.isLocal()
                || (use.capture() == Use.Capture.CLASS && variable.root().isLocal())) {
            return false;
        }
        DirectiveKind kind = construct.kind();
        boolean mayBeSkipped =
                kind.isOutlined() || kind == DirectiveKind.MASKED || (kind.isWorksharing() && !kind.isLoop());
        if (variable.kind() == Variable.Kind.BLANK_LOCAL && use.writes() && mayBeSkipped) {
            return true;
        }
        // A construct that waits for its tasks keeps the variable in a cell for as long as they need it.
        return construct.isDeferred()
                && !variable.isEffectivelyFinal()
                && construct
                        .outwards()
                        .noneMatch(
                                outer -> outer.kind().isOutlined() && !outer.isDeferred() && !outer.declares(variable));
    }
}
