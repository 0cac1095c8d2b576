package org.jompe.translator.model;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import java.util.IdentityHashMap;
import org.jompe.translator.directive.Operand;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Records the uses of variables, and finds them again by their first token. */
public final class Uses {
    private final IdentityHashMap<JavaToken, Use> byFirstToken = new IdentityHashMap<>();
    private @Nullable Operand operand;

    Uses() {}

    /** Returns the use that starts at a token. */
    public @Nullable Use at(JavaToken token) {
        return byFirstToken.get(token);
    }

    /** Returns the variable that an expression names, if that is all it does. */
    public @Nullable Variable variableOf(Expression expression) {
        Use use = of(expression);
        return use == null ? null : use.variable();
    }

    /** Returns the use that an expression is, if it only names a variable. */
    public @Nullable Use of(Expression expression) {
        Expression bare = Expressions.unwrap(expression);
        Use use = at(Tokens.first(bare));
        return use != null && Tokens.same(use.node(), bare) ? use : null;
    }

    /** Returns the variable that counts a loop's iterations, as its body knows it. */
    public Variable counterOf(Loop.Counted loop) {
        return requireNonNull(variableOf(loop.counter()));
    }

    /** Runs a walk over an expression of a clause, whose own tokens do not know their place in the file. */
    void inClause(Operand clauseOperand, Runnable walk) {
        operand = clauseOperand;
        walk.run();
        operand = null;
    }

    /** Records a node if it names a variable, and returns whether it does. */
    boolean record(Node node, Scope scope, @Nullable Construct within) {
        if (node instanceof MethodReferenceExpr reference
                && reference.getIdentifier().equals("new")) {
            return true; // It names a type, whatever variable is called the same.
        }
        Node name = node instanceof TypeExpr type ? receiverOf(type) : node;
        Scope.Found found = find(name, scope);
        if (found == null) {
            return false;
        }
        Use.Access access = accessTo(name);
        Variable root = found.variable().root();
        if (found.capture() == Use.Capture.CLASS && root.isLocal() && access != Use.Access.READ) {
            return true; // A class cannot assign a captured local, so this is an inherited field.
        }
        Place place = operand == null
                ? Place.of(name)
                : operand.snippet().place(Place.of(name).column() - 1);
        Use use = new Use(found.variable(), name, place, access, found.capture(), within);
        byFirstToken.put(Tokens.first(name), use);
        add(use);
        return true;
    }

    /** Records a use that has no tokens of its own in the lowered code. */
    void add(Use use) {
        use.variable().add(use);
        for (Construct outer = use.within(); outer != null && !outer.declares(use.variable()); outer = outer.parent) {
            outer.uses.add(use);
        }
    }

    static Scope.@Nullable Found find(Node name, Scope scope) {
        if (name instanceof NameExpr simple) {
            return scope.find(simple.getNameAsString());
        }
        if (name instanceof ClassOrInterfaceType receiver) {
            return isReceiver(receiver) ? scope.find(receiver.getNameAsString()) : null;
        }
        if (name instanceof FieldAccessExpr field && field.getScope() instanceof ThisExpr self) {
            return scope.findField(
                    self.getTypeName().map(type -> type.getIdentifier()).orElse(null), field.getNameAsString());
        }
        if (name instanceof FieldAccessExpr field
                && field.getScope() instanceof NameExpr owner
                && scope.find(owner.getNameAsString()).variable().kind() == Variable.Kind.UNKNOWN) {
            return scope.findField(owner.getNameAsString(), field.getNameAsString());
        }
        return null;
    }

    /** JavaParser reads the {@code list} of {@code list::add}, and of {@code list.first::add}, as a type. */
    private static Node receiverOf(TypeExpr reference) {
        Node receiver = reference.getType();
        while (receiver instanceof ClassOrInterfaceType type && type.getScope().isPresent()) {
            receiver = type.getScope().get();
        }
        return receiver;
    }

    private static boolean isReceiver(ClassOrInterfaceType type) {
        Node parent = type.getParentNode().orElse(null);
        return type.getTypeArguments().isEmpty()
                && (parent instanceof TypeExpr || (parent instanceof ClassOrInterfaceType outer && isReceiver(outer)));
    }

    /** Returns what is done to a variable or an element where it is named. */
    public static Use.Access accessTo(Node name) {
        Node holder = Expressions.holderOf(name);
        if (holder instanceof AssignExpr assignment && Tokens.same(Expressions.unwrap(assignment.getTarget()), name)) {
            return assignment.getOperator() == AssignExpr.Operator.ASSIGN ? Use.Access.WRITE : Use.Access.UPDATE;
        }
        boolean steps = holder instanceof UnaryExpr unary && Expressions.steps(unary);
        return steps ? Use.Access.UPDATE : Use.Access.READ;
    }
}
