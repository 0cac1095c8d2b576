package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.Place;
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
                .filter(listing ->
                        listing.copiesReference() && mayLackValue(listing.original()) && !showsValue(listing.inside()))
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

    /**
     * Returns the token after which the cell of any other variable can be declared, if there is one. For a local without an
     * initialiser it goes before the token, since a later declarator may already assign that local.
     */
    public static Optional<JavaToken> placeFor(Variable variable) {
        Node declaration = variable.declaration().node();
        Node holder = declaration == null ? null : declaration.getParentNode().orElse(null);
        if (declaration instanceof VariableDeclarator && holder != null) {
            holder = holder.getParentNode().orElse(null);
        }
        if (holder instanceof ExpressionStmt statement) {

            return Optional.of(
                    variable.kind() == Variable.Kind.BLANK_LOCAL ? Tokens.first(statement) : Tokens.last(statement));
        }
        Node body = holder instanceof CatchClause handler
                ? handler.getBody()
                : holder instanceof ForEachStmt loop ? loop.getBody() : null;
        return body instanceof BlockStmt ? Optional.of(Tokens.first(body)) : Optional.empty();
    }

    /** Returns whether a local is declared under one case of a switch and used under a later one. */
    public static boolean spansCases(Variable variable) {
        List<Use> uses = variable.uses();
        return caseOf(variable)
                .filter(entry -> Place.of(Tokens.last(entry))
                        .isBefore(uses.get(uses.size() - 1).place()))
                .isPresent();
    }

    /** Returns the switch before which the cell of such a local can be declared, if there is one. */
    public static Optional<Node> switchAround(Variable variable) {
        boolean storable = variable.kind() != Variable.Kind.TASK_LOCAL
                && variable.type() != null
                && variable.declaration().node() instanceof VariableDeclarator declarator
                && declarator
                        .getInitializer()
                        .filter(Expression::isArrayInitializerExpr)
                        .isEmpty();
        return caseOf(variable).flatMap(Node::getParentNode).filter(choice -> storable && choice instanceof SwitchStmt);
    }

    private static Optional<Node> caseOf(Variable variable) {
        return Optional.ofNullable(variable.declaration().node())
                .flatMap(Node::getParentNode)
                .flatMap(Node::getParentNode)
                .filter(ExpressionStmt.class::isInstance)
                .flatMap(Node::getParentNode)
                .filter(SwitchEntry.class::isInstance);
    }

    /** A copy that is read and never assigned shows that the original has a value. */
    private static boolean showsValue(Variable copy) {
        return !copy.isAssigned() && copy.uses().stream().anyMatch(Use::reads);
    }

    private static boolean mayLackValue(Variable variable) {
        return variable.kind() == Variable.Kind.BLANK_LOCAL || spansCases(variable);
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
        if (use.writes() && mayBeSkipped && mayLackValue(variable)) {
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
