package org.jompe.translator.lower;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.type.PrimitiveType;
import java.util.stream.Stream;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Lowers a task's {@code depend} clauses to calls that say what each item stands for. */
final class DependItems {
    private final Construct task;
    private final Emitter emitter;
    private final Context context;

    DependItems(Construct task, Emitter emitter, Context context) {
        this.task = task;
        this.emitter = emitter;
        this.context = context;
    }

    String lower() {
        StringBuilder calls = new StringBuilder();
        for (Clause.Depend clause : task.directive().all(Clause.Depend.class)) {
            clause.operands().forEach(item -> calls.append(lower(clause.writes(), item.expression())));
        }
        return calls.toString();
    }

    private String lower(boolean writes, Expression item) {
        if (item instanceof ArrayAccessExpr element) {
            return ".element(%s, %s, %s)"
                    .formatted(
                            writes,
                            emitter.moved(element.getName(), context),
                            emitter.moved(element.getIndex(), context));
        }
        if (item.isMethodCallExpr()) {
            return ".returned(%1$s, %2$s, %2$s, %3$s)"
                    .formatted(writes, emitter.moved(item, context), Literals.of(item.toString()));
        }
        Use use = emitter.uses.of(item);
        String name = Literals.of(item instanceof FieldAccessExpr field ? field.getNameAsString() : item.toString());
        String object = ".constant(%s, %s, %s)".formatted(writes, emitter.moved(item, context), name);
        if (use != null && neverChanges(use.variable().root())) {
            return object;
        }
        String variable = ".variable(%s, %s, %s)".formatted(writes, holderOf(item, use), name);
        if (use == null || !holdsObjectByNow(use)) {
            return variable;
        }
        // Other tasks may know the object by another name, so a further assignment must not hide it from them.
        return isSettled(use.variable()) ? object : variable + object;
    }

    private static boolean neverChanges(Variable variable) {
        return variable.isLocal()
                ? variable.isEffectivelyFinal()
                : variable.declaration().isFinal();
    }

    /** Returns whether a local may be a reference, and has a value that does not come from a task. */
    private static boolean holdsObjectByNow(Use item) {
        Variable local = item.variable();
        return local.root().isLocal()
                && !(local.type() instanceof PrimitiveType)
                && writesOf(local).noneMatch(DependItems::isInTask)
                && (local.root().kind() == Variable.Kind.INITIALISED_LOCAL
                        || writesOf(local).anyMatch(write -> write.place().isBefore(item.place())));
    }

    private static boolean isInTask(Use write) {
        return Stream.ofNullable(write.within())
                .flatMap(Construct::outwards)
                .anyMatch(outer -> outer.isDeferred() && !outer.declares(write.variable()));
    }

    /** Returns whether a local has its last value before any clause names it. */
    private static boolean isSettled(Variable local) {
        Place named = local.uses().stream()
                .filter(use -> !use.isInCode())
                .map(Use::place)
                .findFirst()
                .orElseThrow();
        return writesOf(local).allMatch(write -> lastChance(write).isBefore(named));
    }

    /** Returns the place of a write, or the end of the outermost loop that repeats it for one and the same variable. */
    private static Place lastChance(Use write) {
        Node declaration = write.variable().root().declaration().node();
        Place last = write.place();
        for (Node node = write.node(); node != null; node = node.getParentNode().orElse(null)) {
            if (node instanceof NodeWithBody<?> loop
                    && (declaration == null || !loop.getBody().isAncestorOf(declaration))) {
                last = Place.of(Tokens.last(node));
            }
        }
        return last;
    }

    private static Stream<Use> writesOf(Variable variable) {
        return variable.uses().stream().filter(Use::writes);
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
        return isClass ? "null" : emitter.moved(scope, context);
    }

    private boolean isInInnermostClass(FieldDeclaration field) {
        Node member = task.position();
        while (!(member instanceof BodyDeclaration)) {
            member = member.getParentNode().orElseThrow();
        }
        return Tokens.same(
                member.getParentNode().orElse(null), field.getParentNode().orElse(null));
    }
}
