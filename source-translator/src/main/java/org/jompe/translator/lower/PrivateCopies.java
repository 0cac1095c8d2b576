package org.jompe.translator.lower;

import com.github.javaparser.ast.type.Type;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;

/** Lowers the {@code private}, {@code firstprivate}, {@code lastprivate} and {@code reduction} clauses of a loop. */
final class PrivateCopies {
    /** Run by the encountering thread, before the loop. */
    final StringBuilder before = new StringBuilder();

    /** Run by each thread, as it joins the loop. */
    final StringBuilder perThread = new StringBuilder();

    /** Run before and after each run of iterations. */
    final StringBuilder runStart = new StringBuilder();

    final StringBuilder runEnd = new StringBuilder();

    /** Run by the encountering thread, after a loop that did not fail. */
    final StringBuilder after = new StringBuilder();

    private final Emitter emitter;
    private final Context outside;
    private final Context inside;
    private final String loop;
    private final String share;

    PrivateCopies(Emitter emitter, Context outside, Context inside, String loop, String share) {
        this.emitter = emitter;
        this.outside = outside;
        this.inside = inside;
        this.loop = loop;
        this.share = share;
    }

    void add(Listing listing) {
        if (listing.isCounter() || listing.inside().kind() != Variable.Kind.COPY) {
            return;
        }
        listing.clause(Clause.Reduction.class)
                .ifPresentOrElse(reduction -> addReduction(listing, reduction), () -> addPrivate(listing));
    }

    /** Declares a copy in a context. One that the user's own lambdas assign, as they can a field, needs a cell. */
    static String declare(Variable copy, String value, Emitter emitter, Context context, StringBuilder out) {
        Type type = copy.type();
        String name = emitter.declare(type == null ? "var" : type.asString(), copy.name(), value, context, out);
        if (copy.root().isLocal()
                || copy.isEffectivelyFinal()
                || copy.firstCapture().isEmpty()) {
            context.bind(copy, name, Context.Storage.PLAIN);
            return name;
        }
        String cell = emitter.declare("var", copy.name(), Captures.newCell(copy, name, emitter.names), context, out);
        context.bind(copy, cell + ".value", Context.Storage.CELL);
        return cell + ".value";
    }

    private void addReduction(Listing listing, Clause.Reduction clause) {
        String original = outside.spell(listing.original(), listing.spelling());
        String reduction = emitter.declare(
                "var",
                listing.original().name() + "Reduction",
                "%s.reduce(%s.of(%s.%s, %s))"
                        .formatted(
                                loop,
                                emitter.names.runtime("OmpReduction"),
                                emitter.names.runtime("OmpOperator"),
                                clause.operator().name(),
                                original),
                inside,
                before);
        String copy = declare(listing.inside(), reduction + ".open(" + share + ")", emitter, inside, runStart);
        runEnd.append(" %s.close(%s, %s);".formatted(reduction, share, copy));
        if (listing.assignsOriginal()) {
            after.append(" %s = %s.result();".formatted(original, reduction));
        }
    }

    private void addPrivate(Listing listing) {
        Variable original = listing.original();
        Type type = original.type();
        boolean first = listing.has(ClauseKind.FIRSTPRIVATE);
        String value;
        if (type != null && !first) {
            value = ValueType.zeroOf(type);
        } else {
            value = emitter.declare(
                    "var", original.name() + "First", outside.spell(original, listing.spelling()), inside, before);
        }
        if (first && (type == null || type.isArrayType())) {
            value = emitter.names.runtime("OmpPrivates") + ".copy(" + value + ")";
        }
        String copy = declare(listing.inside(), value, emitter, inside, perThread);
        if (listing.has(ClauseKind.LASTPRIVATE)) {
            runEnd.append(
                    " if (%s.isLast()) %s = %s;".formatted(share, inside.spell(original, listing.spelling()), copy));
        }
    }
}
