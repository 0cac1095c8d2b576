package org.jompe.lowered;

import java.util.ArrayList;
import java.util.List;

/**
 * The reductions of one execution of a construct, and the blocks that make a loop's results reproducible.
 *
 * <p>The blocks depend on the trip count and on the lengths of reduced arrays, never on the team.
 */
final class Reductions {
    static final long[] NO_SCRATCH = {};

    /** Short loops may have long iterations, so they get a block per iteration up to this many. */
    private static final int LEAST_BLOCKS = 64;

    /** Enough to balance 128 cores. */
    private static final int MOST_BLOCKS = 1024;

    /** Each block has its own copy of a reduced array, so long arrays get few blocks, down to this many. */
    private static final int LEAST_BLOCKS_OF_ARRAYS = 8;

    /** The elements of all those copies together: a quarter of the trip count, within these limits. */
    private static final long LEAST_ELEMENTS = 1 << 14;

    private static final long MOST_ELEMENTS = 1 << 22;

    private final List<OmpReduction> reductions = new ArrayList<>();
    private final List<long[]> scratch = new ArrayList<>();
    private long orderSensitiveValues;

    void add(OmpReduction reduction, String place) {
        reduction.requireValid(place);
        reductions.add(reduction);
        if (scratch.size() < reductions.size()) {
            scratch.add(NO_SCRATCH);
        }
        orderSensitiveValues += reduction.orderSensitiveValues();
    }

    /** Returns whether the results depend on how the iterations are grouped. */
    boolean dependOnOrder() {
        return orderSensitiveValues > 0;
    }

    /** Returns whether a block's partial results take more room than a few numbers. */
    boolean holdArrays() {
        return orderSensitiveValues > reductions.size();
    }

    /** Returns into how many blocks, at most, to cut a loop whose results {@link #dependOnOrder}. */
    long blocks(long trips) {
        long byTrips = Math.min(MOST_BLOCKS, Math.max(LEAST_BLOCKS, (long) Math.sqrt((double) trips)));
        long elements = Math.min(MOST_ELEMENTS, Math.max(LEAST_ELEMENTS, trips / 4));
        return Math.min(byTrips, Math.max(LEAST_BLOCKS_OF_ARRAYS, elements / orderSensitiveValues));
    }

    /** Makes room for a partial result per block where the order shows, unless there are none, and else per seat. */
    void start(int blocks, int seats) {
        for (int index = 0; index < reductions.size(); index++) {
            OmpReduction reduction = reductions.get(index);
            boolean byBlock = blocks > 0 && reduction.orderSensitiveValues() > 0;
            scratch.set(index, reduction.start(byBlock ? blocks : seats, byBlock, scratch.get(index)));
        }
    }

    void startBySeat(int seats) {
        start(0, seats);
    }

    /** Forgets the reductions. Their results stay readable until the next {@link #start}. */
    void clear() {
        if (!reductions.isEmpty()) {
            reductions.clear();
            orderSensitiveValues = 0;
        }
    }
}
