package org.jompe.team;

import org.jompe.env.WaitPolicy;
import org.jspecify.annotations.Nullable;

/** How closely one thread's constructs follow each other. Only that thread may call its methods. */
public final class Rhythm extends Padded {
    /** A read of the clock costs as much as a tiny loop, so only one such loop in so many pays for it. */
    private static final int LOOPS_PER_LOOK = 8;

    private static final int LIGHT_LOOPS_PER_LOOK = 32;

    /** Timing a loop takes about 100 ns. It is done once in this long, which keeps it under 1% of the thread's time. */
    private static final long NANOS_PER_TIMING = 16_000;

    private static final long MOST_CREDIT_NANOS = 512 * NANOS_PER_TIMING;

    private long lastConstructEnd = System.nanoTime() - 2 * WaitPolicy.BURST_NANOS;
    private long lastLook = lastConstructEnd;
    private long creditNanos;
    private int untilLook;
    private boolean inBurst;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    Rhythm() {}

    /** Notes when a construct starts, which decides whether it {@linkplain #isInBurst belongs to a burst}. */
    public void constructStarts(long nanoTime) {
        inBurst = nanoTime - lastConstructEnd < WaitPolicy.BURST_NANOS;
    }

    /** Notes when a construct ends. */
    public void constructEnds(long nanoTime) {
        lastConstructEnd = nanoTime;
    }

    /** Returns whether the present construct closely follows the last, so that workers are awake or worth waking. */
    public boolean isInBurst() {
        return inBurst;
    }

    /**
     * Returns whether a loop that stays on this thread can run untimed. Time that passes is credit for timing loops, so
     * one that has become long pays for being found out.
     *
     * @param light whether its iterations are sure to be short, so that it cannot become very long
     */
    public boolean letsLoneLoopGoUntimed(boolean light) {
        untilLook -= light ? 1 : LIGHT_LOOPS_PER_LOOK / LOOPS_PER_LOOK;
        return untilLook > 0 || !takeCredit();
    }

    private boolean takeCredit() {
        long now = System.nanoTime();
        creditNanos = Math.min(MOST_CREDIT_NANOS, creditNanos + now - lastLook);
        lastLook = now;
        boolean enough = creditNanos >= NANOS_PER_TIMING;
        creditNanos -= enough ? NANOS_PER_TIMING : 0;
        untilLook = enough ? 0 : LIGHT_LOOPS_PER_LOOK;
        return enough;
    }
}
