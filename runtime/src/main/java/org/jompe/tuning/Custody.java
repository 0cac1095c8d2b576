package org.jompe.tuning;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Gives the counter and the frequency to one execution at a time, the first entered.
 *
 * <p>A counter covers the whole machine, so its owner must also know whether it had company. An execution that runs
 * beside the owner, and not within it, signs in as a visitor.
 */
final class Custody {
    /** The low half of {@link #visits} counts the visitors present, and the high half those that ever came. */
    private static final long ARRIVAL = (1L << 32) + 1;

    private final AtomicReference<@Nullable Execution> owner = new AtomicReference<>();
    private final AtomicLong visits = new AtomicLong();
    private volatile @Nullable Counter counter;
    private volatile @Nullable Frequency frequency;

    /** Spares the executions of most machines from contending for nothing. */
    private volatile boolean knownEmpty;

    void equip(@Nullable Counter counter, @Nullable Frequency frequency) {
        this.counter = counter;
        this.frequency = frequency;
        knownEmpty = counter == null && frequency == null;
    }

    @Nullable
    Counter counter() {
        return counter;
    }

    /** Returns the frequency knob, unless there is none or it has failed. */
    @Nullable
    Frequency frequency() {
        Frequency found = frequency;
        return found != null && found.works() ? found : null;
    }

    boolean claim(Execution execution) {
        return !knownEmpty && owner.get() == null && owner.compareAndSet(null, execution);
    }

    void release() {
        owner.set(null);
    }

    /**
     * Signs in a thread's outermost execution, which failed to {@link #claim}, and returns whether it must {@link
     * #leave}. One on a worker is taken to be part of an owner that is outside any team.
     */
    boolean visit(boolean inTeam) {
        Execution current = owner.get();
        if (counter == null || (inTeam && current != null && !current.isInTeam())) {
            return false;
        }
        visits.addAndGet(ARRIVAL);
        return true;
    }

    void leave() {
        visits.decrementAndGet();
    }

    /** Returns a mark for {@link #hadNoVisitorSince}. */
    long visitorMark() {
        return visits.get();
    }

    boolean hadNoVisitorSince(long mark) {
        return (int) mark == 0 && visits.get() == mark;
    }
}
