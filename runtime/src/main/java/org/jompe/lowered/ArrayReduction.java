package org.jompe.lowered;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** The reduction of a whole primitive array, element by element and in place. */
public final class ArrayReduction<A> extends OmpReduction {
    private final A array;

    /** Made on first use, by the thread that will write them. */
    private @Nullable Object[] partials = {};

    ArrayReduction(OmpOperator operator, A array) {
        super(operator, Primitive.ofElements(array));
        this.array = array;
    }

    /** Returns the private array for a share's present run. */
    @SuppressWarnings("unchecked")
    public A open(OmpShare share) {
        int slot = byBlock ? share.block() : share.seat();
        Object partial = partials[slot];
        if (partial == null) {
            partial = Array.newInstance(array.getClass().getComponentType(), length());
            if (operator.identity(type) != 0) {
                type.fill(partial, operator.identity(type));
            }
            partials[slot] = partial;
        }
        return (A) partial;
    }

    /** Ends a run. The private array has been written in place, so there is nothing to store. */
    public void close(OmpShare share, A partial) {}

    /** Returns the array that was reduced. */
    public A result() {
        return array;
    }

    @Override
    int length() {
        return Array.getLength(array);
    }

    @Override
    long[] start(long[] scratch) {
        partials = new Object[slots];
        return scratch;
    }

    @Override
    void merge() {
        int length = length();
        for (Object partial : partials) {
            for (int index = 0; partial != null && index < length; index++) {
                type.set(array, index, operator.combine(type, type.get(array, index), type.get(partial, index)));
            }
        }
    }
}
