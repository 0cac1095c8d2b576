package org.jompe.lowered;

import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A {@code declare reduction}.
 *
 * @param combiner from {@code omp_out} and {@code omp_in} to the new {@code omp_out}
 * @param initialiser from {@code omp_orig} to {@code omp_priv}
 */
public record OmpDeclared<T>(BinaryOperator<T> combiner, UnaryOperator<T> initialiser) {
    /** Returns the reduction of a variable that has this value. */
    public DeclaredReduction<T> on(T original) {
        return new DeclaredReduction<>(this, original);
    }

    /** Runs a combiner that is a call, and returns the new {@code omp_out}: javac picks this if the call returns a T. */
    public static <T> T after(T out, Supplier<T> call) {
        return call.get();
    }

    /** Runs any other call, which changes {@code omp_out} in place. */
    public static <T> T after(T out, Runnable call) {
        call.run();
        return out;
    }
}
