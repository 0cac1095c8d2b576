package org.jompe.translator.directive;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jompe.translator.source.Place;

/** A directive, whichever way it was spelled. */
public record Directive(DirectiveKind kind, Place place, List<Clause> clauses) {
    /** Returns the clauses of one type, in the order written. */
    public <C extends Clause> List<C> all(Class<C> type) {
        return clauses.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Returns the expression of a clause that holds one. */
    public Optional<Operand> value(ClauseKind kind) {
        return all(Clause.Value.class).stream()
                .filter(clause -> clause.kind() == kind)
                .map(Clause.Value::value)
                .findFirst();
    }

    /** Returns the word of a clause that holds one. */
    public Optional<String> word(ClauseKind kind) {
        return all(Clause.Word.class).stream()
                .filter(clause -> clause.kind() == kind)
                .map(Clause.Word::word)
                .findFirst();
    }

    public boolean has(ClauseKind kind) {
        return clauses.stream().anyMatch(clause -> clause.kind() == kind);
    }

    /** Returns the name of a {@code critical}, or the kind of construct that a {@code cancel} is about; else nothing. */
    public String argument() {
        return word(ClauseKind.ARGUMENT).orElse("");
    }

    /** Returns the nested directives that this one stands for, outermost first: energy clauses make a region. */
    public List<Directive> expand() {
        if (kind == DirectiveKind.SIMD) {
            return List.of(keeping(kind, clause -> clause.kind() == ClauseKind.PRIVATE)); // The loop stays as it is.
        }
        Predicate<Clause> isEnergy = clause -> clause.kind().isEnergy();
        if (kind == DirectiveKind.REGION || clauses.stream().noneMatch(isEnergy)) {
            return List.of(this);
        }
        Directive region = keeping(DirectiveKind.REGION, isEnergy);
        Directive rest = keeping(kind, isEnergy.negate());
        return kind == DirectiveKind.TASK ? List.of(rest, region) : List.of(region, rest);
    }

    private Directive keeping(DirectiveKind part, Predicate<Clause> wanted) {
        return new Directive(part, place, clauses.stream().filter(wanted).toList());
    }
}
