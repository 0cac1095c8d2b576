package org.jompe.tuning;

/**
 * Notices when the machine becomes much less busy, which a region that a deadline has stepped down may not see in its own
 * time. It is looked at only while such a region runs, and never on that region's thread. Thread-safe.
 */
final class Load implements Runnable {
    private static final long PERIOD_NANOS = 400_000_000;

    /** A fall is by this many busy processors at least, and by this share of them. */
    private static final double LEAST_FALL = 0.5;

    private static final double LEAST_SHARE = 0.25;

    private final Clock clock;
    private final Background background;
    private volatile long askedNanos;
    private volatile int falls;
    private long lookedNanos;
    private double cpuSeconds = Double.NaN;
    private double mostProcessors;

    Load(Clock clock, Background background) {
        this.clock = clock;
        this.background = background;
    }

    /** Returns how often it has been seen to fall, and has it looked at again if that is due. */
    int falls(long nanos) {
        if (Math.abs(nanos - askedNanos) >= PERIOD_NANOS) {
            askedNanos = nanos;
            background.execute(this);
        }
        return falls;
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only this method writes it.
    public synchronized void run() {
        long nanos = clock.nanos();
        // Two regions may ask at once, and the clock is too coarse for a short interval.
        if (Math.abs(nanos - lookedNanos) < PERIOD_NANOS / 2) {
            return;
        }
        double now = clock.machineCpuSeconds();
        double processors = (now - cpuSeconds) / ((nanos - lookedNanos) / 1e9);
        cpuSeconds = now;
        lookedNanos = nanos;
        boolean hasFallen = mostProcessors - processors >= Math.max(LEAST_FALL, LEAST_SHARE * mostProcessors);
        if (hasFallen) {
            falls++;
        }
        if (hasFallen || processors > mostProcessors) {
            mostProcessors = processors;
        }
    }
}
