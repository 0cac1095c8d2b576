package org.jompe.platform.host;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a thread runs, and how much of a core's speed it asks for. A {@link Placer} applies it. Immutable; equal
 * placements are the same object, so compare them with {@code ==}.
 */
public final class Placement {
    /** The utilisation of a core that is always busy at its top frequency, on the kernel's scale. */
    public static final int UNCLAMPED = 1024;

    private static final int UNBOUND = -1;

    /** Holds a few entries for each CPU at most: core types times clamps. */
    private static final Map<Key, Placement> INTERNED = new ConcurrentHashMap<>();

    /** Whatever the thread had before Jompe placed it. */
    public static final Placement NONE = new Placement(List.of(), UNCLAMPED, null, UNBOUND);

    /** In close order; empty for all that the process may use. */
    private final List<Integer> cpus;

    private final int clamp;
    private final Placement unbound;
    private final int place;

    /** The bound placement for each place, made when first needed. */
    private volatile Placement @Nullable [] places;

    private Placement(List<Integer> cpus, int clamp, @Nullable Placement unbound, int place) {
        this.cpus = cpus;
        this.clamp = clamp;
        this.unbound = unbound == null ? this : unbound;
        this.place = place;
    }

    /** Returns the unbound placement on these CPUs, given in close order, or on any if there are none. */
    public Placement on(List<Integer> cpus) {
        return intern(List.copyOf(cpus), clamp);
    }

    /** Returns the unbound placement whose utilisation is clamped to a value from 0 to {@link #UNCLAMPED}. */
    public Placement clampedTo(int utilisation) {
        return intern(unbound.cpus, Objects.checkIndex(utilisation, UNCLAMPED + 1));
    }

    /**
     * Returns the placement of one thread of a team whose encountering thread has this one. After the first call it
     * allocates nothing, and with {@link Binding#NONE} it never reads the topology.
     */
    public Placement forMember(Binding binding, int number, int teamSize) {
        if (binding == Binding.NONE) {
            return number == 0 ? this : unbound;
        }
        Placement[] all = unbound.places();
        int offset = 0;
        if (binding != Binding.PRIMARY) {
            boolean onePlaceEach = binding == Binding.CLOSE && teamSize <= all.length;
            offset = onePlaceEach ? number : (int) ((long) number * all.length / teamSize);
        }
        return all[(Math.max(0, place) + offset) % all.length];
    }

    /** Returns the number of the place that this binds a thread to, or -1 if it is not bound to one. */
    public int place() {
        return place;
    }

    /** Returns the CPUs that it allows, in close order; none if it does not restrict them. */
    public List<Integer> cpus() {
        return cpus;
    }

    /** Returns the most utilisation that a thread reports to the governor. */
    public int clamp() {
        return clamp;
    }

    @Override
    public String toString() {
        return (cpus.isEmpty() ? "any CPU" : "CPUs " + cpus) + (clamp == UNCLAMPED ? "" : ", clamped to " + clamp);
    }

    private static Placement intern(List<Integer> cpus, int clamp) {
        return cpus.isEmpty() && clamp == UNCLAMPED
                ? NONE
                : INTERNED.computeIfAbsent(new Key(cpus, clamp), key -> new Placement(cpus, clamp, null, UNBOUND));
    }

    private Placement[] places() {
        Placement[] known = places;
        return known != null ? known : makePlaces();
    }

    private synchronized Placement[] makePlaces() {
        Placement[] known = places;
        if (known == null) {
            List<Integer> order = cpus.isEmpty()
                    ? Topology.read(Path.of("/sys")).places().stream()
                            .map(Topology.Cpu::number)
                            .toList()
                    : cpus;
            known = new Placement[order.size()];
            Arrays.setAll(known, index -> new Placement(List.of(order.get(index)), clamp, this, index));
            places = known;
        }
        return known;
    }

    private record Key(List<Integer> cpus, int clamp) {}
}
