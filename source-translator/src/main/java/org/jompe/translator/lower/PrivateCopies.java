package org.jompe.translator.lower;

import com.github.javaparser.ast.type.ReferenceType;
import com.github.javaparser.ast.type.Type;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.directive.ReductionOperator;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;
import org.jspecify.annotations.Nullable;

/** Lowers a construct's {@code private}, {@code firstprivate}, {@code lastprivate}, {@code copyin} and {@code reduction}. */
final class PrivateCopies {
    /** Run by the encountering thread, before the construct. */
    final StringBuilder before = new StringBuilder();

    /** Run by each thread or task, as it joins the construct. */
    final StringBuilder perThread = new StringBuilder();

    /** Run before and after each run of iterations, or else around the whole body. */
    final StringBuilder runStart = new StringBuilder();

    final StringBuilder runEnd = new StringBuilder();

    /** Run once, after a construct that did not fail. */
    final StringBuilder merge = new StringBuilder();

    /** Run by every thread after the barrier, for a {@code for} that reduces a variable of which each has its own. */
    final StringBuilder mergeForEach = new StringBuilder();

    private final Construct construct;
    private final Emitter emitter;
    private final Context outside;
    private final Context inside;
    private final String execution;
    private final String share;
    private String reductions = "";

    /**
     * Binds the copies in {@code inside}.
     *
     * @param execution the runtime's object to which reductions are stated
     */
    PrivateCopies(
            Construct construct, Emitter emitter, Context outside, Context inside, String execution, String share) {
        this.construct = construct;
        this.emitter = emitter;
        this.outside = outside;
        this.inside = inside;
        this.execution = execution;
        this.share = share;
        for (Listing listing : construct.listings()) {
            if (listing.has(ClauseKind.COPYIN)) {
                addCopyIn(listing);
            } else if (!listing.isCounter() && !listing.inside().equals(listing.original())) {
                listing.clause(Clause.Reduction.class)
                        .ifPresentOrElse(clause -> addReduction(listing, clause), () -> addPrivate(listing));
            }
        }
    }

    /** Declares a copy in a context, and returns how it is spelled. */
    static String declare(Variable copy, String value, Emitter emitter, Context context, StringBuilder out) {
        return declare(copy, copy.type(), value, emitter, context, out);
    }

    private static String declare(
            Variable copy, @Nullable Type type, String value, Emitter emitter, Context context, StringBuilder out) {
        String name = emitter.declare(type == null ? "var" : type.asString(), copy.name(), value, context, out);
        context.bind(copy, name, Context.Storage.PLAIN);
        // The user's lambdas can capture a field, or a local that is assigned once, and so they must its copy.
        boolean captured = !copy.isEffectivelyFinal() && copy.firstCapture().isPresent();
        if (captured || emitter.cells.isLasting(copy)) {
            out.append(emitter.cells.declare(copy, name, context));
        }
        return context.spell(copy, name);
    }

    private void addReduction(Listing listing, Clause.Reduction clause) {
        String original = emitter.original(listing, outside);
        if (reductions.isEmpty()) {
            reductions = emitter.declare("var", "reductions", execution + ".reductions()", inside, before);
        }
        boolean declared = listing.declaredReduction().isPresent();
        String stated = declared
                ? "%s.add(%s(%s).on(%3$s))"
                        .formatted(
                                reductions,
                                DeclarationLowering.methodName(clause.identifier(), emitter.names),
                                original)
                : "%s.of(%s.%s, %s)"
                        .formatted(
                                reductions,
                                emitter.names.runtime("OmpOperator"),
                                ReductionOperator.of(clause.identifier())
                                        .orElseThrow()
                                        .name(),
                                original);
        String reduction = emitter.declare("var", listing.original().name() + "Reduction", stated, inside, before);
        // The reduction may be declared for a supertype of the variable's.
        Type type = listing.original().type();
        declare(
                listing.inside(),
                declared && type instanceof ReferenceType ? null : type,
                reduction + ".open(" + share + ")",
                emitter,
                inside,
                runStart);
        String partial = Accumulators.spread(listing, construct, emitter, inside, runStart);
        runEnd.append(" %s.close(%s, %s);".formatted(reduction, share, partial));
        boolean eachHasItsOwn = construct.kind().isWorksharing()
                && listing.assignsOriginal()
                && !construct.isShared(listing.original());
        StringBuilder merges = eachHasItsOwn ? mergeForEach : merge;
        // A combiner is the user's code. It goes last, as a construct of its own would overwrite the others' results.
        merges.insert(
                declared ? merges.length() : 0,
                listing.assignsOriginal()
                        ? " %1$s = %2$s.result(%1$s);".formatted(original, reduction)
                        : " %s.%s(%s);".formatted(reduction, declared ? "combineInto" : "result", original));
    }

    private void addPrivate(Listing listing) {
        Variable original = listing.original();
        Variable copy = listing.inside();
        Type type = original.type();
        boolean first = listing.has(ClauseKind.FIRSTPRIVATE);
        boolean copiesArray = listing.copiesArray();
        String value = type != null && !first ? ValueType.zeroOf(type) : firstValue(listing, copiesArray);
        if (first && !copiesArray && copy.isEffectivelyFinal()) {
            inside.bind(copy, value, Context.Storage.SNAPSHOT);
        } else {
            declare(
                    copy,
                    copiesArray && construct.kind() != DirectiveKind.TASK ? copyOf(value) : value,
                    emitter,
                    inside,
                    perThread);
        }
        if (listing.has(ClauseKind.LASTPRIVATE)) {
            runEnd.append(" if (%s.isLast()) %s = %s;"
                    .formatted(share, emitter.original(listing, inside), inside.spell(copy, "")));
        }
    }

    /** Returns an effectively final local with the original's value. A deferred task has to copy its array right away. */
    private String firstValue(Listing listing, boolean copiesArray) {
        Variable original = listing.original();
        String value = emitter.original(listing, outside);
        if (copiesArray && construct.isDeferred()) {
            value = copyOf(value);
        } else if (original.isLocal()
                && outside.storage(original) != Context.Storage.CELL
                && original.isEffectivelyFinal()) {
            return value;
        }
        return emitter.declare("var", original.name() + "First", value, inside, before);
    }

    private void addCopyIn(Listing listing) {
        String own = emitter.original(listing, outside);
        String primary = emitter.declare("var", listing.original().name() + "First", copyOf(own), inside, before);
        perThread.append("if (%s.seat() > 0) %s = %s; ".formatted(share, own, copyOf(primary)));
    }

    private String copyOf(String value) {
        return emitter.names.runtime("OmpPrivates") + ".copy(" + value + ")";
    }
}
