package org.jompe.translator.model;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.Operand;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jspecify.annotations.Nullable;

/** Applies a construct's data-sharing clauses: declares its private copies, and records what it does to originals. */
final class Listings {
    private final Uses uses;
    private final Problems problems;
    private final IdentityHashMap<Listing, Use> outerMentions = new IdentityHashMap<>();

    Listings(Uses uses, Problems problems) {
        this.uses = uses;
        this.problems = problems;
    }

    /** Declares the copies in the scope of the construct's body. */
    void open(Construct construct, Scope scope) {
        Map<Variable, Listing> listed = new LinkedHashMap<>();
        if (construct.loop instanceof Loop.Counted loop && loop.declarators().isEmpty()) {
            Scope.Found counter = scope.find(loop.counter().toString());
            listed.put(
                    counter.variable(), list(construct, counter, loop.counter(), Place.of(loop.counter()), true, true));
        }
        for (Clause clause : construct.directive().clauses()) {
            for (Operand name : clause.variables()) {
                Scope.Found found = find(name, scope);
                if (found != null) {
                    mention(construct, listed, found, name.expression(), new Listing.Mention(clause, name.place()));
                }
            }
        }
        applyDefault(construct, listed, scope);
        construct.listings.addAll(listed.values());
        for (Listing listing : construct.listings) {
            if (listing.inside().kind() == Variable.Kind.COPY) {
                declare(listing, scope);
            }
        }
    }

    /** Records the construct's effect on the originals, now that its body is known. */
    void close(Construct construct) {
        for (Listing listing : construct.listings) {
            Use mention = outerMentions.remove(listing);
            if (mention == null || listing.inside().kind() != Variable.Kind.COPY) {
                continue;
            }
            // Where no type is declared, the original's value lends its type to the copy.
            if (listing.has(ClauseKind.FIRSTPRIVATE)
                    || listing.has(ClauseKind.REDUCTION)
                    || listing.original().type() == null) {
                uses.add(mention);
            }
            if (listing.assignsOriginal()) {
                boolean byLastIteration = listing.has(ClauseKind.LASTPRIVATE) && !listing.isCounter();
                uses.add(new Use(
                        mention.variable(),
                        mention.node(),
                        mention.place(),
                        Use.Access.WRITE,
                        mention.capture(),
                        byLastIteration ? construct : construct.parent));
            }
        }
    }

    /** The copy of a field that a local hides must not take the local's name, and is reached as {@code this.name}. */
    private static void declare(Listing listing, Scope scope) {
        if (scope.find(listing.original().name()).variable().equals(listing.original())) {
            scope.declare(listing.inside());
        } else {
            scope.declareHidden(listing.inside());
        }
    }

    private void mention(
            Construct construct,
            Map<Variable, Listing> listed,
            Scope.Found found,
            Expression name,
            Listing.Mention mention) {
        Variable variable = found.variable();
        boolean ownCounter = construct.declares(variable);
        boolean copied = mention.clause().kind() != ClauseKind.SHARED && !ownCounter;
        listed.computeIfAbsent(variable, missing -> list(construct, found, name, mention.place(), copied, ownCounter))
                .mentions
                .add(mention);
    }

    private Listing list(
            Construct construct, Scope.Found found, Expression name, Place place, boolean copied, boolean counter) {
        Variable original = found.variable();
        Listing listing =
                new Listing(original, copied ? new Variable(original, construct) : original, name.toString(), counter);
        outerMentions.put(listing, new Use(original, name, place, Use.Access.READ, found.capture(), construct.parent));
        return listing;
    }

    /** {@code default(private)} and {@code default(firstprivate)} list every local that the body names. */
    private void applyDefault(Construct construct, Map<Variable, Listing> listed, Scope scope) {
        String sharing = construct.directive().word(ClauseKind.DEFAULT).orElse("shared");
        if (!sharing.endsWith("private")) {
            return;
        }
        Place place = construct.directive().place();
        ClauseKind kind = sharing.equals("private") ? ClauseKind.PRIVATE : ClauseKind.FIRSTPRIVATE;
        Listing.Mention mention = new Listing.Mention(new Clause.Variables(kind, place, List.of()), place);
        construct
                .body()
                .forEach(statement -> statement.walk(NameExpr.class, name -> {
                    Scope.Found found = scope.find(name.getNameAsString());
                    Variable variable = found.variable();
                    if (variable.isLocal()
                            && !variable.isConstant()
                            && !construct.declares(variable)
                            && !listed.containsKey(variable)) {
                        mention(construct, listed, found, name, mention);
                    }
                }));
    }

    private Scope.@Nullable Found find(Operand name, Scope scope) {
        Scope.Found found = Uses.find(name.expression(), scope);
        if (found == null) {
            problems.report(
                    name.place(),
                    "`" + name + "` belongs to another object or class",
                    "a clause names locals and fields of the enclosing class; work on a local, and store it afterwards");
        } else if (found.variable().kind() == Variable.Kind.UNKNOWN && !scope.seesOtherFiles()) {
            problems.report(
                    name.place(),
                    "there is no variable `" + name + "` here",
                    Problems.didYouMean(name.toString(), scope.declaredNames(), "declare it before the directive"));
            return null;
        }
        return found;
    }
}
