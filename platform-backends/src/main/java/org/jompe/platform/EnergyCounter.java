package org.jompe.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** One wrapping count of microjoules, unwrapped, and watched for signs that it cannot be trusted. Not thread-safe. */
final class EnergyCounter {
    /** How often RAPL's registers advance. */
    private static final long NOMINAL_TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** Long enough for QEMU's virtual RAPL, which advances once a second. */
    private static final long STALL_NANOS = TimeUnit.MILLISECONDS.toNanos(2500);

    /** More than any one domain draws. */
    private static final double MAX_WATTS = 2000;

    private final Domain domain;
    private final CounterFile file;
    private final long rangeMicrojoules;
    private final LongSupplier nanoClock;
    private long reading;
    private long wrappedMicrojoules;
    private boolean everMoved;
    private long movedAt;
    private long checkedAt;
    private long stillNanos;
    private long tickNanos = NOMINAL_TICK_NANOS;

    EnergyCounter(Domain domain, Path path, long rangeMicrojoules, LongSupplier nanoClock) throws IOException {
        this.domain = domain;
        this.rangeMicrojoules = rangeMicrojoules;
        this.nanoClock = nanoClock;
        file = new CounterFile(path);
        try {
            reading = file.read();
        } catch (IOException e) {
            file.close();
            throw e;
        }
        movedAt = nanoClock.getAsLong();
        checkedAt = movedAt;
    }

    Domain domain() {
        return domain;
    }

    /** Returns the least time in which the counter could go all the way round. */
    double fastestWrapSeconds() {
        return rangeMicrojoules / 1e6 / MAX_WATTS;
    }

    /** Returns the longest that the counter has been seen to stand still before moving on. */
    double tickSeconds() {
        return tickNanos / 1e9;
    }

    /** Returns the unwrapped count, or throws the reason to stop trusting this counter. */
    long readMicrojoules() throws IOException {
        // Stillness is timed from after one read to before another, so that a pause of this thread never adds to it.
        long now = nanoClock.getAsLong();
        long next = file.read();
        if (next == reading && now - checkedAt > NOMINAL_TICK_NANOS) {
            checkedAt = now;
            file.reopen();
            next = file.read();
        }
        if (next == reading) {
            stoodStill(now - movedAt);
        } else {
            moved(next, nanoClock.getAsLong());
        }
        return wrappedMicrojoules + reading;
    }

    void close() {
        file.close();
    }

    private void stoodStill(long nanos) throws IOException {
        stillNanos = nanos;
        // A package always draws power. Graphics may sleep, and some processors list a DRAM counter that they lack.
        boolean mustMove = domain == Domain.PACKAGE || (domain.inTotal() && everMoved);
        if (mustMove && nanos > STALL_NANOS) {
            throw new IOException(file.path() + " does not advance, as is common in virtual machines");
        }
    }

    private void moved(long next, long now) throws IOException {
        if (next < reading) {
            double joulesIfWrapped = (rangeMicrojoules - reading + next) / 1e6;
            double longestSeconds = (now - movedAt + STALL_NANOS) / 1e9;
            if (joulesIfWrapped < 0 || joulesIfWrapped > MAX_WATTS * longestSeconds) {
                throw new IOException(file.path() + " was reset, as may happen when the machine is suspended");
            }
            wrappedMicrojoules += rangeMicrojoules;
        }
        reading = next;
        everMoved = true;
        movedAt = now;
        checkedAt = now;
        tickNanos = Math.max(tickNanos, stillNanos);
        stillNanos = 0;
    }
}
