package org.jompe.translator.model;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.type.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.Operand;
import org.jompe.translator.directive.ReductionOperator;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jspecify.annotations.Nullable;

/** Applies one construct's data sharing: declares its private copies, and records what it does to the originals. */
final class Listings {
    /** A listing, and its first mention as a read in the code around the construct. */
    private record Entry(Listing listing, Use read) {}

    private final Construct construct;
    private final Scope scope;
    private final Layout layout;
    private final Uses uses;
    private final Problems problems;
    private final Map<Variable, Entry> entries = new LinkedHashMap<>();

    /** Prepares to declare copies in {@code scope}, which is that of the construct's body. */
    Listings(Construct construct, Scope scope, Layout layout, Uses uses, Problems problems) {
        this.construct = construct;
        this.scope = scope;
        this.layout = layout;
        this.uses = uses;
        this.problems = problems;
    }

    /** Gives a loop its own copy of a counter that is declared earlier. */
    void privatiseCounter(Loop.Counted loop) {
        Scope.Found found = scope.find(loop.counter().toString());
        add(found, loop.counter(), Place.of(loop.counter()), true, true);
    }

    /** Applies the clauses, and from then on the construct's default to each other local that its body names. */
    void open() {
        for (Clause clause : construct.directive().clauses()) {
            for (Operand name : clause.variables()) {
                Scope.Found found = find(name);
                if (found != null) {
                    mention(found, name, clause);
                }
            }
        }
        String sharing = construct.directive().word(ClauseKind.DEFAULT).orElse("");
        if (sharing.endsWith("private")
                || (sharing.isEmpty() && construct.kind().isTasking())) {
            scope.adoptWith(found -> adopt(found, sharing));
        }
    }

    /** Records the construct's effect on the originals, now that its body is known. */
    void close() {
        for (Entry entry : entries.values()) {
            Listing listing = entry.listing();
            Use read = entry.read();
            boolean copied = !listing.inside().equals(listing.original());
            // Where no type is declared, the original's value lends its type to the copy.
            if (listing.has(ClauseKind.FIRSTPRIVATE)
                    || listing.has(ClauseKind.REDUCTION)
                    || listing.has(ClauseKind.COPYPRIVATE)
                    || (copied && listing.original().type() == null)) {
                boolean idle = listing.implicit
                        && !listing.inside().uses().stream()
                                .findFirst()
                                .map(Use::reads)
                                .orElse(true);
                uses.add(idle ? read.as(Use.Access.IDLE_COPY, construct.parent) : read);
            }
            if ((copied || listing.has(ClauseKind.COPYPRIVATE)) && listing.assignsOriginal()) {
                boolean fromInside = listing.has(ClauseKind.LASTPRIVATE) && !listing.isCounter();
                uses.add(read.as(Use.Access.WRITE, fromInside ? construct : construct.parent));
            }
            listing.earlierUses = listing.original().uses().size();
        }
    }

    private void mention(Scope.Found found, Operand name, Clause clause) {
        Variable variable = found.variable();
        Listing listing = construct.listings.stream()
                .filter(known ->
                        known.inside().equals(variable) || known.original().equals(variable))
                .findFirst()
                .orElse(null);
        if (listing == null) {
            boolean ownCounter = construct.declares(variable);
            listing =
                    add(found, name.expression(), name.place(), clause.kind().privatises() && !ownCounter, ownCounter);
        }
        listing.mentions.add(new Listing.Mention(clause, name.place()));
        if (clause instanceof Clause.Reduction reduction) {
            listing.declared = declarationOf(reduction.identifier(), variable.type());
        }
    }

    private Scope.Found adopt(Scope.Found found, String sharing) {
        Variable variable = found.variable();
        boolean implicit = sharing.isEmpty();
        boolean keptShared = implicit && (variable.kind() == Variable.Kind.TASK_LOCAL || isSharedByTeam(variable));
        if (!variable.isLocal() || variable.isConstant() || keptShared || entries.containsKey(variable)) {
            return found;
        }
        Place place = construct.directive().place();
        Listing listing = add(found, construct.position(), place, true, false);
        listing.implicit = implicit;
        listing.unnamed = true;
        ClauseKind kind = sharing.equals("private") ? ClauseKind.PRIVATE : ClauseKind.FIRSTPRIVATE;
        listing.mentions.add(new Listing.Mention(new Clause.Variables(kind, place, List.of()), place));
        return new Scope.Found(listing.inside(), Use.Capture.NONE);
    }

    private boolean isSharedByTeam(Variable variable) {
        return construct.outwards().anyMatch(outer -> outer.kind().isParallel() && !outer.declares(variable));
    }

    private Listing add(Scope.Found found, Node name, Place place, boolean copied, boolean counter) {
        Variable original = found.variable();
        String spelling = name.equals(construct.position()) ? original.name() : name.toString();
        Listing listing =
                new Listing(original, copied ? new Variable(original, construct) : original, spelling, counter);
        entries.put(
                original,
                new Entry(listing, new Use(original, name, place, Use.Access.READ, found.capture(), construct.parent)));
        construct.listings.add(listing);
        // The copy of a field that a local hides must not take the local's name; it is reached as this.name.
        if (copied
                && (original.isLocal() || scope.find(original.name()).variable().equals(original))) {
            scope.declare(listing.inside());
        } else if (copied) {
            scope.declareHidden(listing.inside());
        }
        return listing;
    }

    /** Returns the innermost {@code declare reduction} of a name, unless a built-in one applies. */
    private Clause.@Nullable Declared declarationOf(String identifier, @Nullable Type type) {
        if (ReductionOperator.of(identifier).isPresent()
                && (type == null || type.getElementType().isPrimitiveType())) {
            return null;
        }
        for (Node node = construct.position();
                node != null;
                node = node.getParentNode().orElse(null)) {
            List<Clause.Declared> named = layout.declaredIn(node).stream()
                    .flatMap(declaration -> declaration.directive().all(Clause.Declared.class).stream())
                    .filter(declared -> declared.identifier().equals(identifier))
                    .toList();
            if (!named.isEmpty()) {
                return named.stream()
                        .filter(declared -> declared.types().contains(type))
                        .findFirst()
                        .orElse(named.get(0));
            }
        }
        return null;
    }

    private Scope.@Nullable Found find(Operand name) {
        Scope.Found found = Uses.find(name.expression(), scope);
        if (found == null) {
            problems.report(
                    name.place(),
                    "`" + name + "` belongs to another object or class",
                    "a clause names locals and fields of the enclosing class; work on a local, and store it afterwards");
        } else if (!scope.requireDeclared(found.variable(), name.place(), problems)) {
            return null;
        }
        return found;
    }
}
