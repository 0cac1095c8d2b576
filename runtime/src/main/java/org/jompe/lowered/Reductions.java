package org.jompe.lowered;

import java.util.Arrays;
import org.jompe.loop.Iterations;
import org.jompe.team.Padded;
import org.jspecify.annotations.Nullable;

/**
 * The reductions of one execution after another, and the blocks that make a loop's results reproducible. Only the
 * encountering thread calls its methods.
 *
 * <p>The blocks depend on the loop's text, its trip count and the lengths of reduced arrays, never on the team.
 */
final class Reductions extends OmpReductions {
    /** Short loops may have long iterations, so they get a block per iteration up to this many. */
    private static final int LEAST_BLOCKS = 64;

    /** Enough to balance 128 cores. */
    private static final int MOST_BLOCKS = 1024;

    /** Iterations that are sure to be short make blocks of at least this many, to hide the cost of a block. */
    static final int LEAST_LIGHT_ITERATIONS = 1024;

    /** Each block has its own copy of a reduced array, so long arrays get few blocks, down to this many. */
    private static final int LEAST_BLOCKS_OF_ARRAYS = 8;

    /** The elements of all those copies together: a quarter of the trip count, within these limits. */
    private static final long LEAST_ELEMENTS = 1 << 14;

    private static final long MOST_ELEMENTS = 1 << 22;

    private static final int OPERATORS = OmpOperator.values().length;
    private static final int KINDS_OF_SCALARS = OPERATORS * Primitive.values().length;

    private String place = "";
    private OmpReduction[] stated = {};
    private int count;
    private long orderSensitiveValues;
    private boolean holdsUsersObjects;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    /** By position, type and operator, so that reducing a scalar allocates nothing. */
    private @Nullable ScalarReduction[] scalars = {};

    /** Says whose reductions follow, and returns this as its supertype, so that verifying a caller loads neither. */
    @SuppressWarnings("ReferenceEquality")
    OmpReductions at(String construct) {
        if (place != construct) {
            place = construct;
        }
        return this;
    }

    @Override
    public <R extends OmpReduction> R add(R reduction) {
        reduction.requireValid(place);
        holdsUsersObjects = true;
        append(reduction, reduction.orderSensitiveValues());
        return reduction;
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    ScalarReduction scalar(OmpOperator operator, Primitive type) {
        int key = count * KINDS_OF_SCALARS + type.ordinal() * OPERATORS + operator.ordinal();
        ScalarReduction known = key < scalars.length ? scalars[key] : null;
        ScalarReduction reduction = known != null ? known : create(key, operator, type);
        append(reduction, type.isFloating() ? 1 : 0);
        return reduction;
    }

    private ScalarReduction create(int key, OmpOperator operator, Primitive type) {
        ScalarReduction reduction = ScalarReduction.of(operator, type);
        reduction.requireValid(place);
        scalars = Arrays.copyOf(scalars, Math.max(scalars.length, key + 1));
        scalars[key] = reduction;
        return reduction;
    }

    private void append(OmpReduction reduction, int valuesInOrder) {
        if (count == stated.length) {
            stated = Arrays.copyOf(stated, count + 1);
        }
        if (stated[count] != reduction) {
            stated[count] = reduction;
        }
        count++;
        orderSensitiveValues += valuesInOrder;
    }

    /** Returns whether the results depend on how the iterations are grouped. */
    boolean dependOnOrder() {
        return orderSensitiveValues > 0;
    }

    /** Returns whether a block's partial results take more room than a few numbers. */
    boolean holdArrays() {
        return orderSensitiveValues > count;
    }

    /**
     * Returns into how many blocks, at most, to cut a loop whose results {@link #dependOnOrder}.
     *
     * @param light whether its iterations are sure to be short
     */
    long blocks(long trips, boolean light) {
        if (light && trips <= LEAST_LIGHT_ITERATIONS) {
            return 1;
        }
        long byTrips = light
                ? Iterations.ceilDiv(trips, LEAST_LIGHT_ITERATIONS)
                : Math.max(LEAST_BLOCKS, (long) Math.sqrt((double) trips));
        long elements = Math.min(MOST_ELEMENTS, Math.max(LEAST_ELEMENTS, trips / 4));
        long byRoom = Math.max(LEAST_BLOCKS_OF_ARRAYS, elements / orderSensitiveValues);
        long blocks = Math.min(MOST_BLOCKS, Math.min(byTrips, byRoom));
        for (int index = 0; index < count; index++) {
            blocks = Math.min(blocks, stated[index].mostBlocks(trips));
        }
        return blocks;
    }

    /** Makes room for a partial result per block where the order shows, unless there are none, and else per seat. */
    void startLoop(int blocks, int seats) {
        for (int index = 0; index < count; index++) {
            OmpReduction reduction = stated[index];
            boolean byBlock = blocks > 0 && reduction.orderSensitiveValues() > 0;
            reduction.start(
                    byBlock ? blocks : seats, byBlock ? OmpReduction.Slots.BY_BLOCK : OmpReduction.Slots.BY_SEAT);
        }
    }

    void startRegion(int seats) {
        for (int index = 0; index < count; index++) {
            stated[index].start(seats, OmpReduction.Slots.ONCE_BY_SEAT);
        }
    }

    /** Forgets the reductions. Their results stay readable until the next start. */
    void clear() {
        if (count > 0) {
            count = 0;
            orderSensitiveValues = 0;
            if (holdsUsersObjects) {
                holdsUsersObjects = false;
                stated = new OmpReduction[stated.length];
            }
        }
    }
}
