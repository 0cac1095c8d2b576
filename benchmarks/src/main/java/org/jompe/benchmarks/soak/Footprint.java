package org.jompe.benchmarks.soak;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The live threads, and the heap in use after a full collection.
 *
 * @param pooled how many of the threads the pool has just been able to put to work
 */
record Footprint(long threads, long pooled, long heapBytes) {
    /** Callers that are just ending, and workers that are on their way back to the pool. */
    private static final int SPARE_THREADS = Trial.MOST_THREADS;

    /** Classes that load late, and what long-lived threads keep from their deepest nesting. */
    private static final long SPARE_BYTES = 4 << 20;

    /** A worker takes about 10 KB, and {@link #withPoolAtWork} itself adds hundreds. */
    private static final long BYTES_PER_WORKER = 16 << 10;

    static Footprint now() {
        System.gc();
        long heapBytes =
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        // The carriers of virtual threads are the JDK's to size.
        long threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !(thread instanceof ForkJoinWorkerThread))
                .count();
        return new Footprint(threads, 0, heapBytes);
    }

    /**
     * Asks for more workers at once than there are threads, so that any that the pool has lost show as a surplus. The mere
     * number of threads says nothing: it is the highest demand so far, and that depends on the scheduler.
     */
    static Footprint withPoolAtWork() throws InterruptedException {
        int workersEach = Trial.MOST_THREADS - 1;
        int teams = Math.max(Callers.MOST, (int) now().threads / workersEach + 1);
        Phaser everyone = new Phaser(teams * Trial.MOST_THREADS);
        List<Thread> callers = Stream.generate(() -> Callers.daemon(() -> meet(everyone)))
                .limit(teams)
                .toList();
        callers.forEach(Thread::start);
        for (Thread caller : callers) {
            caller.join(TimeUnit.MINUTES.toMillis(1) / teams);
        }
        Footprint after = now();
        return new Footprint(after.threads, (long) teams * workersEach, after.heapBytes);
    }

    private static void meet(Phaser everyone) {
        // #omp parallel num_threads(Trial.MOST_THREADS)
        everyone.arriveAndAwaitAdvance();
    }

    boolean hasGrownFrom(Footprint earlier) {
        return threads - pooled > earlier.threads - earlier.pooled + SPARE_THREADS
                || heapBytes
                        > earlier.heapBytes + SPARE_BYTES + Math.max(0, pooled - earlier.pooled) * BYTES_PER_WORKER;
    }

    @Override
    public String toString() {
        return threads + " threads" + (pooled > 0 ? " (" + pooled + " pooled)" : "") + " and " + heapBytes / 1024
                + " KiB of heap";
    }
}
