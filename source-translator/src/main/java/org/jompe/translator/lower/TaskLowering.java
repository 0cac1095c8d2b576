package org.jompe.translator.lower;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.type.Type;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * Lowers {@code task} to a lambda:
 *
 * <pre>{@code
 * { first values; Sites.task7.task(() -> { privates
 *     body }); }
 * }</pre>
 *
 * <p>The declaration of a task local becomes such a body, which ends by storing the value in a cell declared before it.
 */
final class TaskLowering {
    private final Construct construct;
    private final Emitter emitter;
    private final Context outside;

    private TaskLowering(Construct construct, Emitter emitter, Context outside) {
        this.construct = construct;
        this.emitter = emitter;
        this.outside = outside;
    }

    static String lower(Construct construct, Emitter emitter, Context around) {
        String cell = construct
                .taskLocal()
                .map(local -> declareCell(local, construct, emitter, around))
                .orElse("");
        return cell + new TaskLowering(construct, emitter, around.inside(construct)).lower();
    }

    private String lower() {
        StringBuilder out = new StringBuilder("{ ");
        StringBuilder calls = new StringBuilder(new ClauseValues(construct, emitter, outside, out).taskClauses());
        for (Clause.Depend clause : construct.directive().all(Clause.Depend.class)) {
            clause.operands().forEach(item -> calls.append(dependence(clause.writes(), item.expression())));
        }
        String site = Outline.site(construct, emitter);
        String method = calls.isEmpty()
                ? site + ".task"
                : emitter.declare("var", "task", site + ".task()" + calls, outside, out) + ".run";
        Outline outline = new Outline(construct, emitter, outside);
        PrivateCopies copies = new PrivateCopies(construct, emitter, outside, outline.inside, "", "");
        String label = construct.isCancellable()
                ? StandAloneLowering.cancelLabel(
                        construct, emitter.names.runtime("OmpSync") + ".cancelTaskgroup", emitter, outline.inside)
                : "";
        String run = outline.call(
                method,
                "",
                inside -> copies.perThread + StandAloneLowering.labelled(label, emitter.governed(construct, inside)));
        return out + copies.before.toString() + run + " }";
    }

    private static String declareCell(Variable local, Construct task, Emitter emitter, Context around) {
        Type type = local.type();
        if (type != null) {
            return emitter.cells.declare(local, Cells.firstValue(type), around);
        }
        // The initialiser, in a branch that never runs, shows javac the type.
        Context dead = around.with(Context.Layout.DEAD);
        for (Listing listing :
                task.inwards().flatMap(inner -> inner.listings().stream()).toList()) {
            dead.bind(listing.inside(), emitter.original(listing, dead), Context.Storage.PLAIN);
        }
        Expression initialiser = task.statement()
                .findFirst(VariableDeclarator.class)
                .flatMap(VariableDeclarator::getInitializer)
                .orElseThrow();
        StringBuilder out = new StringBuilder();
        String like = "false ? " + emitter.cells.newCell(local, emitter.moved(initialiser, dead)) + " : null";
        String witness = emitter.declare("var", "like", like, around, out);
        return out
                + emitter.cells.declareAs(local, emitter.names.runtime("OmpCell") + ".like(" + witness + ")", around);
    }

    private String dependence(boolean writes, Expression item) {
        if (item instanceof ArrayAccessExpr element) {
            return ".element(%s, %s, %s)"
                    .formatted(
                            writes,
                            emitter.moved(element.getName(), outside),
                            emitter.moved(element.getIndex(), outside));
        }
        Use use = emitter.uses.of(item);
        String name = Literals.of(item instanceof FieldAccessExpr field ? field.getNameAsString() : item.toString());
        if (use != null && neverChanges(use.variable().root())) {
            return ".constant(%s, %s, %s)".formatted(writes, emitter.moved(item, outside), name);
        }
        return ".variable(%s, %s, %s)".formatted(writes, holderOf(item, use), name);
    }

    private static boolean neverChanges(Variable variable) {
        return variable.isLocal()
                ? variable.isEffectivelyFinal()
                : variable.declaration().isFinal();
    }

    /** Returns the object whose field an item is, or {@code null} for a local and for what is static or may be. */
    private String holderOf(Expression item, @Nullable Use use) {
        if (use != null) {
            Node declarator = use.variable().root().declaration().node();
            boolean ofThis = declarator != null
                    && declarator.getParentNode().orElse(null) instanceof FieldDeclaration field
                    && !field.isStatic()
                    && isInInnermostClass(field);
            return ofThis ? "this" : "null";
        }
        Expression scope = item.asFieldAccessExpr().getScope();
        Variable named = emitter.uses.variableOf(scope);
        boolean isClass = named != null
                && named.kind() == Variable.Kind.UNKNOWN
                && Character.isUpperCase(named.name().charAt(0));
        return isClass ? "null" : emitter.moved(scope, outside);
    }

    private boolean isInInnermostClass(FieldDeclaration field) {
        Node member = construct.position();
        while (!(member instanceof BodyDeclaration)) {
            member = member.getParentNode().orElseThrow();
        }
        return Tokens.same(
                member.getParentNode().orElse(null), field.getParentNode().orElse(null));
    }
}
