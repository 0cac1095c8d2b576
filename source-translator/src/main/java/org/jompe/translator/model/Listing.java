package org.jompe.translator.model;

import com.github.javaparser.ast.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.source.Place;
import org.jspecify.annotations.Nullable;

/** What one construct's clauses say about one variable. */
public final class Listing {
    private final Variable original;
    private final Variable inside;
    private final String spelling;
    private final boolean counter;

    final List<Mention> mentions = new ArrayList<>();

    boolean implicit;
    boolean unnamed;
    int earlierUses;

    Clause.@Nullable Declared declared;

    /** A clause, and where in it the variable stands. */
    public record Mention(Clause clause, Place place) {}

    Listing(Variable original, Variable inside, String spelling, boolean counter) {
        this.original = original;
        this.inside = inside;
        this.spelling = spelling;
        this.counter = counter;
    }

    /** Returns the variable as the code around the construct knows it. */
    public Variable original() {
        return original;
    }

    /** Returns what its name means inside the construct: a copy, unless it is shared. */
    public Variable inside() {
        return inside;
    }

    /** Returns how the clause spells it, such as {@code this.total}. */
    public String spelling() {
        return spelling;
    }

    /** Returns whether it is the variable of the construct's loop. */
    public boolean isCounter() {
        return counter;
    }

    /** Returns whether it is the copy that a task makes of a local that no clause names. */
    public boolean isImplicit() {
        return implicit;
    }

    /** Returns whether the copy has the original's value, so that for an array both refer to the same elements. */
    public boolean copiesReference() {
        return unnamed && has(ClauseKind.FIRSTPRIVATE);
    }

    /** Returns whether the copy has elements of its own, which takes a {@code firstprivate} that names the array. */
    public boolean copiesArray() {
        Type type = original.type();
        return !unnamed && has(ClauseKind.FIRSTPRIVATE) && (type == null || type.isArrayType());
    }

    /** Returns the {@code declare reduction} by which it is reduced, if any. */
    public Optional<Clause.Declared> declaredReduction() {
        return Optional.ofNullable(declared);
    }

    /** Returns the first use of the original that may run after the construct. */
    public Optional<Use> nextUse(Construct construct) {
        List<Use> uses = original.uses();
        return uses.subList(earlierUses, uses.size()).stream()
                .filter(use -> Flow.mayPrecede(construct.statement(), use.place()))
                .findFirst();
    }

    public List<Mention> mentions() {
        return mentions;
    }

    public boolean has(ClauseKind kind) {
        return mentions.stream().anyMatch(mention -> mention.clause().kind() == kind);
    }

    /** Returns the first clause of a type that names the variable. */
    public <C extends Clause> Optional<C> clause(Class<C> type) {
        return mentions.stream()
                .map(Mention::clause)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    /** Returns whether the construct assigns the original, as it ends or, for a param, as it starts. */
    public boolean assignsOriginal() {
        if (has(ClauseKind.REDUCTION)) {
            // What is combined in place may well be final.
            return inside.isAssigned() || (declared != null && !declared.combinesInPlace());
        }
        return has(ClauseKind.PARAM)
                || has(ClauseKind.COPYPRIVATE)
                || has(ClauseKind.LASTPRIVATE)
                || (counter && !isSharedAroundLoop());
    }

    /** The counter keeps the value that the serial loop leaves, unless other threads would race to store it. */
    private boolean isSharedAroundLoop() {
        Construct loop = inside.home();
        return loop != null
                && loop.outwards().skip(1).anyMatch(outer -> outer.kind().isOutlined() && !outer.declares(original));
    }
}
