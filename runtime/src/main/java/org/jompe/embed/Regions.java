package org.jompe.embed;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jompe.tuning.Machine;
import org.jompe.tuning.SharedMachine;
import org.jspecify.annotations.Nullable;

/**
 * One runtime's regions, and its lease on the meter and the knobs, which the first region takes. An application may build
 * a region for each clip without end, so only the latest are kept alive for their figures. Thread-safe.
 */
final class Regions {
    private final Map<TunedRegion, Long> ordinals = new WeakHashMap<>();
    private final Deque<TunedRegion> latest = new ArrayDeque<>();
    private long built;
    private @Nullable Machine machine;

    synchronized TunedRegion add(TunedRegion.Builder builder) {
        builder.runtime.compartment.requireOpen();
        if (machine == null) {
            machine = SharedMachine.lease();
        }
        TunedRegion region = new TunedRegion(builder, machine);
        ordinals.put(region, built++);
        latest.add(region);
        if (latest.size() > SharedMachine.REGIONS_REMEMBERED) {
            latest.remove();
        }
        return region;
    }

    /** Returns them in the order in which they were built. */
    synchronized List<TunedRegion> list() {
        return ordinals.keySet().stream()
                .sorted(Comparator.comparing(ordinals::get))
                .toList();
    }

    synchronized void close() {
        if (machine != null) {
            SharedMachine.release(list().stream().map(tuned -> tuned.region).toList());
            machine = null;
        }
    }
}
