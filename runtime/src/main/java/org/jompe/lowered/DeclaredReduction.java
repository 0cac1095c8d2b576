package org.jompe.lowered;

import org.jspecify.annotations.Nullable;

/** A reduction by the user's own combiner. Nothing says that it commutes, so it keeps the order where the loop can. */
public final class DeclaredReduction<T> extends OmpReduction {
    /** Objects are dear to make and to merge, so they get as few blocks as an array of this length. */
    private static final int WEIGHT = 256;

    /** One thread merges them all, and each may be a large table, so only a very long loop has more blocks than this. */
    private static final int USUAL_BLOCKS = 64;

    private static final int ITERATIONS_PER_FURTHER_BLOCK = 1 << 16;

    private final OmpDeclared<T> declared;
    private final T original;
    private @Nullable Object[] partials = {};
    private boolean[] opened = {};

    DeclaredReduction(OmpDeclared<T> declared, T original) {
        this.declared = declared;
        this.original = original;
    }

    /** Returns the private value for a share's present run. */
    @SuppressWarnings({"unchecked", "NullAway"}) // T may well be nullable.
    public T open(OmpShare share) {
        int slot = slotOf(share);
        return opened[slot] ? (T) partials[slot] : declared.initialiser().apply(original);
    }

    public void close(OmpShare share, T partial) {
        partials[slotOf(share)] = partial;
        if (!opened[slotOf(share)]) {
            opened[slotOf(share)] = true;
        }
    }

    /** Returns the variable's value combined with the partial results. */
    @SuppressWarnings({"unchecked", "NullAway"})
    public T result(T value) {
        T merged = value;
        for (int slot = 0; slot < slots; slot++) {
            if (opened[slot]) {
                merged = declared.combiner().apply(merged, (T) partials[slot]);
            }
        }
        return merged;
    }

    /** As {@link #result}, for a variable that the construct does not assign. */
    @SuppressWarnings("ReferenceEquality")
    public void combineInto(T object) {
        if (result(object) != object) {
            throw new IllegalStateException("a reduction's combiner has returned a new object, but its construct never"
                    + " assigns the variable; write the combiner as `omp_out = ...`");
        }
    }

    @Override
    int orderSensitiveValues() {
        return WEIGHT;
    }

    @Override
    long mostBlocks(long trips) {
        return Math.max(USUAL_BLOCKS, trips / ITERATIONS_PER_FURTHER_BLOCK);
    }

    @Override
    void makeRoom() {
        partials = new Object[slots];
        opened = new boolean[slots];
    }
}
