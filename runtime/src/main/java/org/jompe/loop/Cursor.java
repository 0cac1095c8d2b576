package org.jompe.loop;

/**
 * One seat's place in a loop. Only the thread in that seat touches it while the loop runs.
 *
 * <p>The fields that change are all {@code long}, so that the JVM lays them out between the two runs of padding.
 */
@SuppressWarnings("UnusedVariable")
public abstract class Cursor {
    static final long UNTIMED = Long.MIN_VALUE;

    private long before1, before2, before3, before4, before5, before6, before7;

    private long from;
    private long to;
    private long claimEnd;
    private long stride;
    private long block;
    private long claims;
    private long iterations;
    long nextUnit;
    long endUnit;
    long claimLimit;
    long timedClaimStart;

    private long after1, after2, after3, after4, after5, after6, after7;

    private final int seat;

    /** Creates the cursor of a seat. */
    protected Cursor(int seat) {
        this.seat = seat;
    }

    /** Asks for more iterations, and returns false if this seat is done. */
    protected abstract boolean claim();

    /** Moves on to the next run of iterations, and returns false if this seat is done. */
    public final boolean next() {
        if (to == claimEnd && !claim()) {
            return false;
        }
        from = to;
        to += Math.min(stride, claimEnd - to);
        block++;
        return true;
    }

    /** Returns the number of the run's first iteration. */
    public final long from() {
        return from;
    }

    /** Returns the number after that of the run's last iteration. */
    public final long to() {
        return to;
    }

    /** Returns the number after that of the claim's last iteration. */
    public final long claimEnd() {
        return claimEnd;
    }

    /** Returns the thread number. */
    public final int seat() {
        return seat;
    }

    /** Returns which block of a reproducible sum the run is. */
    public final int block() {
        return (int) block;
    }

    /** Returns how many claims this seat has made in this loop. */
    public final long claims() {
        return claims;
    }

    /** Returns how many iterations this seat has claimed in this loop. */
    public final long iterations() {
        return iterations;
    }

    /**
     * Readies the cursor for a loop.
     *
     * @param blockSize the length of every run, or 0 if a run is a whole claim
     */
    public final void reset(long blockSize) {
        stride = blockSize == 0 ? Long.MAX_VALUE : blockSize;
        to = 0;
        claimEnd = 0;
        claims = 0;
        iterations = 0;
        nextUnit = 0;
        claimLimit = 0;
        timedClaimStart = UNTIMED;
    }

    final void assign(long firstUnit, long first, long end) {
        block = firstUnit - 1;
        to = first;
        claimEnd = end;
        claims++;
        iterations += end - first;
    }
}
