package org.jompe.task;

import org.jspecify.annotations.Nullable;

/**
 * One item of a {@code depend} clause.
 *
 * @param writes whether it is {@code out} or {@code inout}
 */
public record Dependence(Location location, boolean writes) {
    /**
     * A variable, an array's element or a whole object.
     *
     * @param holder the array or object, known by its identity; null for a local or a static field
     */
    public record Location(@Nullable Object holder, String name, long index) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Location that
                    && holder == that.holder
                    && index == that.index
                    && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return (System.identityHashCode(holder) * 31 + name.hashCode()) * 31 + Long.hashCode(index);
        }
    }
}
