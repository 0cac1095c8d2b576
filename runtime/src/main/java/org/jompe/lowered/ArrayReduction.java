package org.jompe.lowered;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The reduction of a whole primitive array of any dimensions, element by element and in place. */
public final class ArrayReduction<A> extends OmpReduction {
    private final OmpOperator operator;
    private final Primitive type;
    private final Object original;
    private final long elements;

    /** Made on first use, by the thread that will write them. */
    private @Nullable Object[] partials = {};

    ArrayReduction(OmpOperator operator, A array) {
        this.operator = operator;
        type = Primitive.ofElements(array);
        original = array;
        elements = countElements(array);
    }

    /** Returns the private array for a share's present run. */
    @SuppressWarnings("unchecked")
    public A open(OmpShare share) {
        int slot = slotOf(share);
        Object partial = partials[slot];
        if (partial == null) {
            partial = identityLike(original);
            partials[slot] = partial;
        }
        return (A) partial;
    }

    /** Ends a run. The private array has been written in place, so there is nothing to store. */
    public void close(OmpShare share, A partial) {}

    /** Combines the partial results into an array, in the order of their slots, and returns it. */
    public A result(A array) {
        for (Object partial : partials) {
            combine(array, partial);
        }
        return array;
    }

    @Override
    void requireValid(String place) {
        operator.requireDefinedFor(type, place);
    }

    @Override
    int orderSensitiveValues() {
        return type.isFloating() ? (int) Math.min(Integer.MAX_VALUE, Math.max(1, elements)) : 0;
    }

    @Override
    void makeRoom() {
        partials = new Object[slots];
    }

    private Object identityLike(Object array) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
        if (array instanceof Object[] rows) {
            Arrays.setAll((Object[]) copy, row -> rows[row] == null ? null : identityLike(rows[row]));
        } else if (operator.identity(type) != 0) {
            type.fill(copy, operator.identity(type));
        }
        return copy;
    }

    private void combine(Object array, @Nullable Object partial) {
        if (partial instanceof Object[] rows) {
            for (int row = 0; row < rows.length; row++) {
                combine(((Object[]) array)[row], rows[row]);
            }
        } else if (partial != null) {
            for (int index = 0, length = Array.getLength(array); index < length; index++) {
                type.set(array, index, operator.combine(type, type.get(array, index), type.get(partial, index)));
            }
        }
    }

    private static long countElements(@Nullable Object array) {
        if (array instanceof Object[] rows) {
            return Arrays.stream(rows).mapToLong(ArrayReduction::countElements).sum();
        }
        return array == null ? 0 : Array.getLength(array);
    }
}
