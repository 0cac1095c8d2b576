package org.jompe.lowered;

import org.jompe.loop.Cursor;

/** One thread's share of a loop: a series of runs of consecutive iterations. */
public final class OmpShare extends Cursor {
    private final ParallelLoop<?> loop;

    boolean hasVacancies;

    OmpShare(ParallelLoop<?> loop, int seat) {
        super(seat);
        this.loop = loop;
    }

    /** Returns the value of an {@code int} loop variable in the run's first iteration. */
    public int first(int start, long step) {
        return (int) (start + from() * step);
    }

    /** Returns the value of a {@code long} loop variable in the run's first iteration. */
    public long first(long start, long step) {
        return start + from() * step;
    }

    /** Returns the run's length, which fits an {@code int} if the loop's variable is one. */
    public long count() {
        return to() - from();
    }

    /** Returns whether the run ends with the loop's last iteration. */
    public boolean isLast() {
        return to() == loop.trips();
    }

    @Override
    protected boolean claim() {
        return loop.claim(this);
    }
}
