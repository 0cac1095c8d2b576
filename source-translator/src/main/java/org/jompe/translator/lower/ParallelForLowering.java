package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import java.util.List;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.model.Construct;
import org.jompe.translator.source.Tokens;

/**
 * Lowers {@code parallel for} to a lambda that each thread of the team runs once:
 *
 * <pre>{@code
 * { var loop$ = Sites.for7.loop(0, LESS, n, 1); loop$.run(share$ -> { while (share$.next()) { for (one run)
 *     body } }); }
 * }</pre>
 */
final class ParallelForLowering {
    private final Construct construct;
    private final Emitter emitter;
    private final Context outside;
    private final StringBuilder out = new StringBuilder("{ ");

    ParallelForLowering(Construct construct, Emitter emitter, Context outside) {
        this.construct = construct;
        this.emitter = emitter;
        this.outside = outside;
    }

    String lower() {
        String clauses = evaluateClauses();
        JavaToken forKeyword = Tokens.first(construct.statement());
        out.append(emitter.layoutOnly(construct.first(), forKeyword, outside));

        LoopHeader header = LoopHeader.evaluate(construct, emitter, outside, out);
        boolean deadCopy = Exceptions.needsDeadCopy(construct);
        String loop = emitter.declare(
                "var", "loop", site(deadCopy) + ".loop(" + header.tripArguments() + ")" + clauses, outside, out);

        Context inside = outside.nested();
        String share = inside.fresh("share", emitter.names);
        Captures captures = new Captures(construct, emitter, inside);
        PrivateCopies copies = new PrivateCopies(emitter, outside, inside, loop, share);
        construct.listings().forEach(copies::add);
        String beforeBody = copies.perThread + "while (" + share + ".next()) { " + copies.runStart
                + header.open(share, Emitter.labels(construct), inside) + " ";
        String afterBody = header.close() + copies.runEnd + " }";

        String dead = "";
        if (deadCopy || outside.layout() == Context.Layout.DEAD) {
            dead = "{ %s %s = null; %s%s%s }"
                    .formatted(
                            emitter.names.runtime("OmpShare"),
                            share,
                            beforeBody,
                            body(inside.with(Context.Layout.DEAD)),
                            afterBody);
        }
        String run = dead;
        if (outside.layout() != Context.Layout.DEAD) {
            String live = "%s.run(%s -> { %s%s%s });".formatted(loop, share, beforeBody, body(inside), afterBody);
            run = deadCopy ? "if (true) { " + live + " } else " + dead : live;
        }
        return out.append(copies.before)
                .append(captures.around(run))
                .append(copies.after)
                .append(header.finish(loop, outside))
                .append(" }")
                .toString();
    }

    /** Returns the line breaks of the header, and the body with any directives that stand before it. */
    private String body(Context inside) {
        JavaToken afterHeader = Tokens.nextOrSelf(
                Tokens.previousCode(Tokens.first(construct.loop().body())));
        return emitter.layoutOnly(Tokens.first(construct.statement()), afterHeader, inside)
                + emitter.code(afterHeader, construct.last(), inside);
    }

    private String site(boolean mayThrowAnything) {
        String thrown = emitter.names.type("java.lang", mayThrowAnything ? "Throwable" : "RuntimeException");
        return emitter.sites.of(
                construct, "LoopSite", thrown, List.of(Boolean.toString(ForeignCode.isReachableFrom(construct))));
    }

    /** Evaluates the clauses' expressions on the directive's line, and returns the calls that pass them on. */
    private String evaluateClauses() {
        Directive directive = construct.directive();
        StringBuilder calls = new StringBuilder();
        directive
                .value(ClauseKind.IF)
                .ifPresent(condition -> calls.append(
                        ".when(" + emitter.evaluate(condition.expression(), "boolean", "when", outside, out) + ")"));
        directive
                .value(ClauseKind.NUM_THREADS)
                .ifPresent(threads -> calls.append(".numThreads("
                        + emitter.evaluate(threads.expression(), "long", "threads", outside, out) + ")"));
        directive.all(Clause.Schedule.class).forEach(schedule -> calls.append(scheduleCall(schedule)));
        return calls.toString();
    }

    private String scheduleCall(Clause.Schedule schedule) {
        String chunk = schedule.operands().isEmpty()
                ? ""
                : emitter.evaluate(schedule.operands().get(0).expression(), "long", "chunk", outside, out);
        String chunkOrOne = "(" + (chunk.isEmpty() ? "1" : chunk) + ")";
        return switch (schedule.type()) {
            case "static" -> ".scheduleStatic(" + chunk + ")";
            case "dynamic" -> (schedule.monotonic() ? ".scheduleMonotonic" : ".scheduleDynamic") + chunkOrOne;
            case "guided" -> ".scheduleGuided" + chunkOrOne;
            case "runtime" -> ".scheduleRuntime()";
            default -> schedule.monotonic() ? ".scheduleStatic()" : "";
        };
    }
}
