package org.jompe.translator.lower;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;

/**
 * Writes the calls on a thread's stack of tasks. They go to {@code OmpTask}, or in a {@linkplain Recursion#isSelfContained
 * self-contained} method, whose context has a lazy frame, to {@code OmpRecursion}.
 */
final class Frames {
    private Frames() {}

    /** Returns the context that knows the stack at a construct: in a lambda of the user's, an outer one would be wrong. */
    static Context at(Construct inner, Context context) {
        boolean inOwnScope = inner.enclosing()
                .anyMatch(outer -> outer.kind().isOutlined() || outer.kind() == DirectiveKind.INVOCATION);
        return inOwnScope ? context : Context.ofFile();
    }

    static String helper(Emitter emitter, Context context) {
        return emitter.names.runtime(context.lazyFrame().isPresent() ? "OmpRecursion" : "OmpTask");
    }

    /** Returns an expression for the stack. */
    static String stack(Emitter emitter, Context context) {
        return context.stack().orElseGet(() -> helper(emitter, context) + ".stack()");
    }

    /** Returns an expression that enters a frame, and has the value that closes it. */
    static String entry(Emitter emitter, Context context) {
        return helper(emitter, context)
                + (context.lazyFrame().isPresent() ? ".NONE" : ".enter(" + stack(emitter, context) + ")");
    }

    static String taskwait(Emitter emitter, Context context) {
        String frame = context.lazyFrame().map(name -> ", " + name).orElse("");
        return "%s.taskwait(%s%s)".formatted(helper(emitter, context), stack(emitter, context), frame);
    }

    /** Returns code within a new frame, in a method or in a lambda. */
    static String framed(Supplier<String> body, Emitter emitter, Context context) {
        return entered(outer -> within(outer, body, emitter, context), emitter, context);
    }

    /**
     * As {@link #framed}, in an initialiser. Nothing returns from one, and a {@code finally} would keep the constructors from
     * assigning a final field that it assigns only before it throws.
     */
    static String framedInInitialiser(Supplier<String> body, Emitter emitter, Context context) {
        return entered(
                outer -> {
                    String exit = exit(outer, emitter, context);
                    UnaryOperator<String> report = failure -> "try { %s; } finally { %s; }"
                            .formatted(exitThrowing(outer, failure, emitter, context), exit);
                    return "if (true) %s %s;".formatted(emitter.reporting(body.get(), report, context), exit);
                },
                emitter,
                context);
    }

    private static String entered(UnaryOperator<String> rest, Emitter emitter, Context context) {
        StringBuilder out = new StringBuilder();
        if (context.stack().isEmpty()) {
            context.setStack(emitter.declare("var", "tasks", stack(emitter, context), context, out));
        }
        String outer = context.lazyFrame().orElseGet(() -> context.fresh("outer", emitter.names));
        return "%slong %s = %s; %s".formatted(out, outer, entry(emitter, context), rest.apply(outer));
    }

    /** Returns code within a frame that has been entered. */
    static String within(String outer, Supplier<String> body, Emitter emitter, Context context) {
        return emitter.reporting(body.get(), failure -> exitThrowing(outer, failure, emitter, context), context)
                + " finally { %s; }".formatted(exit(outer, emitter, context));
    }

    private static String exit(String outer, Emitter emitter, Context context) {
        return "%s.exit(%s, %s)".formatted(helper(emitter, context), stack(emitter, context), outer);
    }

    private static String exitThrowing(String outer, String failure, Emitter emitter, Context context) {
        return "%s.exitThrowing(%s, %s, %s)"
                .formatted(helper(emitter, context), stack(emitter, context), outer, failure);
    }
}
