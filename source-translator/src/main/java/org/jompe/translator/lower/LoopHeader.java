package org.jompe.translator.lower;

import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Loop;

/** Splits a loop's header in two: what is evaluated once, and a plain counted loop over one run of iterations. */
interface LoopHeader {
    /** Evaluates the header's invariants into {@code out}. */
    static LoopHeader evaluate(Construct construct, String site, Emitter emitter, Context outside, StringBuilder out) {
        Loop loop = construct.loop();
        if (loop instanceof Loop.Counted counted) {
            return new CountedHeader(new Counter(construct, counted, site, emitter), outside, out);
        }
        if (loop instanceof Loop.Nest nest) {
            return new NestHeader(construct, nest, site, emitter, outside, out);
        }
        return loop instanceof Loop.Each each
                ? new EachHeader(each, emitter, outside, out)
                : new SectionsHeader(construct, emitter);
    }

    /** Returns the loop that C2 unrolls and vectorises best, over {@code count} values of an {@code int} from the first. */
    static String upwards(String index, String first, String count, Emitter emitter, Context inside) {
        return "for (int %1$s = %2$s, %3$s = %1$s + %4$s; %1$s < %3$s; %1$s++)"
                .formatted(index, first, inside.fresh("end", emitter.names), count);
    }

    /** Returns that loop over the numbers of a share's present run. */
    static String overRun(String index, String share, Emitter emitter, Context inside) {
        return upwards(index, share + ".first(0, 1)", "(int) " + share + ".count()", emitter, inside);
    }

    /** Returns an expression for the number of iterations. */
    String trips();

    /** Returns the code that each thread runs before its first run. */
    default String perThread(Context inside) {
        return "";
    }

    /** Returns the code before the body, and binds the loop's variables. */
    String open(String share, String labels, Context inside);

    /** Returns the code after the body. */
    default String close() {
        return "";
    }

    /** Returns the code that runs once the whole loop is done. */
    default String finish(Context outside) {
        return "";
    }
}
