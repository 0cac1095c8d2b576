package org.jompe.translator.lower;

import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.DeadEnds;
import org.jompe.translator.model.Listing;

/** Lowers the constructs that only put something around their statement, which stays where it is. */
final class BlockLowering {
    private final Construct construct;
    private final Emitter emitter;
    private final Context context;

    BlockLowering(Construct construct, Emitter emitter, Context context) {
        this.construct = construct;
        this.emitter = emitter;
        this.context = context;
    }

    String lower() {
        return "{ " + inner() + " }";
    }

    private String inner() {
        return switch (construct.kind()) {
            case SINGLE -> single();
            case MASKED -> masked();
            case CRITICAL ->
                "synchronized (%s) { %s }"
                        .formatted(
                                emitter.sites.lock(
                                        "critical", construct.directive().argument()),
                                governed());
            case ORDERED -> ordered();
            case TASKGROUP -> taskgroup();
            default -> withPrivates();
        };
    }

    private String ordered() {
        String turn = context.fresh("ordered", emitter.names);
        String entry = "new %s()".formatted(emitter.names.runtime("OmpOrdered"));
        return emitter.closing(turn, entry, emitter.reporting(governed(), failure -> turn + ".fail()", context));
    }

    private String taskgroup() {
        String entry = "%s.taskgroup(%s)"
                .formatted(emitter.names.runtime("OmpTask"), Frames.stack(emitter, Frames.at(construct, context)));
        String group = context.fresh("group", emitter.names);
        return emitter.closing(
                group, entry, emitter.reporting(governed(), failure -> group + ".fail(" + failure + ")", context));
    }

    private String single() {
        StringBuilder out = new StringBuilder();
        String entry = "new %s(%s)".formatted(emitter.names.runtime("OmpSingle"), Traits.isOrphaned(construct));
        String single = emitter.declare("var", "single", entry, context, out);
        boolean deadEnd = DeadEnds.isOne(construct, emitter.uses);
        boolean wait = deadEnd || !construct.directive().has(ClauseKind.NOWAIT);
        String body = "if (%s.isChosen()) { %s }".formatted(single, withPrivates());
        out.append(emitter.reporting(body, failure -> "%s.fail(%s, %s)".formatted(single, failure, wait), context));
        out.append(" %s.end(%s);".formatted(single, wait));
        for (Listing listing : construct.listings()) {
            if (listing.has(ClauseKind.COPYPRIVATE)) {
                out.append(" %1$s = %2$s.broadcast(%1$s);".formatted(emitter.original(listing, context), single));
            }
        }
        return out + (deadEnd ? emitter.unreachable() : "");
    }

    private String masked() {
        StringBuilder out = new StringBuilder();
        String thread = new ClauseValues(construct, emitter, context, out)
                .of(ClauseKind.FILTER, "long")
                .orElse("0");
        // The other threads wait until the exception cancels their team.
        String others =
                DeadEnds.isOne(construct, emitter.uses) ? " " + sync() + ".barrier();" + emitter.unreachable() : "";
        return out + "if (%s.isThread(%s)) { %s }".formatted(sync(), thread, governed()) + others;
    }

    private String withPrivates() {
        Context inside = context.nested();
        PrivateCopies copies = new PrivateCopies(construct, emitter, context, inside, "", "");
        return copies.before.toString() + copies.perThread + emitter.governed(construct, inside);
    }

    private String governed() {
        return emitter.governed(construct, context);
    }

    private String sync() {
        return emitter.names.runtime("OmpSync");
    }
}
