package org.jompe.team;

/** A bounded busy wait. The clock is first read after a few turns, so that the shortest waits never read it. */
public final class Spin {
    private static final int TURNS_PER_CLOCK_READ = 16;

    private final long nanos;
    private long turns;
    private long start;

    /** Starts a wait of about {@code nanos} at most. */
    public Spin(long nanos) {
        this.nanos = nanos;
    }

    /** Pauses briefly, and returns false once the time is up. */
    public boolean again() {
        if (nanos == 0) {
            return false;
        }
        Thread.onSpinWait();
        if (++turns == TURNS_PER_CLOCK_READ) {
            start = System.nanoTime();
        }
        return turns % TURNS_PER_CLOCK_READ != 0 || System.nanoTime() - start <= nanos;
    }

    /** Gives back an interrupt that a wait had to clear in order to park. */
    public static void restoreInterrupt(boolean interrupted) {
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
