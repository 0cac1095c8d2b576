package org.jompe.lowered;

import java.util.ArrayList;
import java.util.List;
import org.jompe.loop.Iterations;

/**
 * The reductions of one execution of a loop, and the blocks that make its floating-point results reproducible.
 *
 * <p>The blocks depend on the trip count and on the lengths of reduced arrays, never on the team.
 */
final class Reductions {
    /** Short loops may have long iterations, so they get a block per iteration up to this many. */
    private static final int LEAST_BLOCKS = 64;

    /** Enough to balance 128 cores. */
    private static final int MOST_BLOCKS = 1024;

    /** Each block has its own copy of a reduced array, so long arrays get few blocks, down to this many. */
    private static final int LEAST_BLOCKS_OF_ARRAYS = 8;

    /** The elements of all those copies together: a quarter of the trip count, within these limits. */
    private static final long LEAST_ELEMENTS = 1 << 14;

    private static final long MOST_ELEMENTS = 1 << 22;

    private static final long[] NO_SCRATCH = {};

    private final List<OmpReduction> reductions = new ArrayList<>();
    private final List<long[]> scratch = new ArrayList<>();
    private long floatingValues;

    void add(OmpReduction reduction, String place) {
        if (!reduction.operator.suits(reduction.type)) {
            throw new IllegalArgumentException(
                    place + ": a reduction by " + reduction.operator + " cannot be applied to " + reduction.type);
        }
        reductions.add(reduction);
        if (scratch.size() < reductions.size()) {
            scratch.add(NO_SCRATCH);
        }
        floatingValues += reduction.type.isFloating() ? Math.max(1, reduction.length()) : 0;
    }

    /** Returns whether the results depend on how the iterations are grouped. */
    boolean dependOnOrder() {
        return floatingValues > 0;
    }

    /** Makes room for the partial results, and returns the size of the blocks, or 0 if none are needed. */
    long start(long trips, int seats, boolean reproducible) {
        long blockSize = reproducible && dependOnOrder() ? Iterations.ceilDiv(trips, mostBlocks(trips)) : 0;
        for (int index = 0; index < reductions.size(); index++) {
            OmpReduction reduction = reductions.get(index);
            reduction.byBlock = blockSize > 0 && reduction.type.isFloating();
            reduction.slots = reduction.byBlock ? (int) Iterations.ceilDiv(trips, blockSize) : seats;
            scratch.set(index, reduction.start(scratch.get(index)));
        }
        return blockSize;
    }

    /** Merges the partial results if the loop ran to its end, and forgets the reductions. */
    void finish(boolean completed) {
        if (reductions.isEmpty()) {
            return;
        }
        for (int index = 0; completed && index < reductions.size(); index++) {
            reductions.get(index).merge();
        }
        reductions.clear();
        floatingValues = 0;
    }

    private long mostBlocks(long trips) {
        long byTrips = Math.min(MOST_BLOCKS, Math.max(LEAST_BLOCKS, (long) Math.sqrt((double) trips)));
        long elements = Math.min(MOST_ELEMENTS, Math.max(LEAST_ELEMENTS, trips / 4));
        return Math.min(byTrips, Math.max(LEAST_BLOCKS_OF_ARRAYS, elements / floatingValues));
    }
}
