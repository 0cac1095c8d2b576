package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A local, a parameter, a field, or the private copy that a construct has of one of those. */
public final class Variable {
    /** What kind of storage a variable is. */
    public enum Kind {
        /** A local or a parameter that has a value from its declaration on. */
        INITIALISED_LOCAL,
        /** A local declared without a value. */
        BLANK_LOCAL,
        /** A local whose initialiser is a task. */
        TASK_LOCAL,
        FIELD,
        /** A name that this file does not declare, and that may be an inherited or imported field. */
        UNKNOWN,
        COPY
    }

    private final String name;
    private final Kind kind;
    private final Declaration declaration;
    private final @Nullable Construct home;
    private final @Nullable Variable original;

    private final List<Use> uses = new ArrayList<>();
    private boolean assigned;
    private boolean reassignedByUser;
    private @Nullable Use firstCapture;

    /** Whether a parallel loop's header advances it, which no use shows. */
    boolean isCounter;

    boolean isThreadPrivate;

    /**
     * What the source says of a variable.
     *
     * @param type null if it is inferred or unknown
     */
    public record Declaration(@Nullable Node node, @Nullable Type type, boolean isFinal) {
        static final Declaration NONE = new Declaration(null, null, false);
    }

    Variable(String name, Kind kind, Declaration declaration, @Nullable Construct home) {
        this.name = name;
        this.kind = kind;
        this.declaration = declaration;
        this.home = home;
        this.original = null;
    }

    Variable(Variable original, Construct home) {
        this.name = original.name;
        this.kind = Kind.COPY;
        this.declaration = new Declaration(null, original.type(), false);
        this.home = home;
        this.original = original;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public Declaration declaration() {
        return declaration;
    }

    /** Returns the declared type, or null if it is inferred or unknown. */
    public @Nullable Type type() {
        return declaration.type();
    }

    /** Returns the innermost construct around the declaration. */
    public @Nullable Construct home() {
        return home;
    }

    /** Returns the variable that the user declared, of which this one may be a copy. */
    public Variable root() {
        return original == null ? this : original.root();
    }

    /** Returns whether it lives in a method's frame, so that a lambda has to capture it. */
    public boolean isLocal() {
        return kind != Kind.FIELD && kind != Kind.UNKNOWN;
    }

    /** Returns whether it is declared final and with a value, so that it may be a compile-time constant. */
    public boolean isConstant() {
        return declaration.isFinal() && kind != Kind.BLANK_LOCAL && kind != Kind.TASK_LOCAL;
    }

    /** Returns every use, in the order in which they run if no loop repeats them. */
    public List<Use> uses() {
        return uses;
    }

    /** Returns whether anything but its initialiser assigns it. */
    public boolean isAssigned() {
        return assigned;
    }

    /** Returns whether the user's own code keeps lambdas and classes from capturing it. */
    public boolean isReassignedByUser() {
        return isCounter || reassignedByUser;
    }

    public boolean isCounter() {
        return isCounter;
    }

    public boolean isThreadPrivate() {
        return isThreadPrivate;
    }

    /** Returns whether a lambda may capture it as it is. */
    public boolean isEffectivelyFinal() {
        return !isCounter && !isAssigned();
    }

    /** Returns the first use from inside one of the user's own lambdas or classes. */
    public Optional<Use> firstCapture() {
        return Optional.ofNullable(firstCapture);
    }

    void add(Use use) {
        uses.add(use);
        assigned |= use.writes();
        reassignedByUser = reassignedByUser
                || (use.writes() && (root().kind == Kind.INITIALISED_LOCAL || use.reads()) && use.isInCode());
        if (firstCapture == null && use.capture() != Use.Capture.NONE) {
            firstCapture = use;
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
