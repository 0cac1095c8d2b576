package org.jompe.platform.knob;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import org.jompe.platform.cpu.CoreType;
import org.jompe.platform.host.Host;
import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jompe.platform.host.Scheduler;
import org.jompe.platform.host.Topology;
import org.jompe.platform.os.LazyBackend;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Unavailable;

/**
 * A knob that needs no privilege, because it acts on the calling thread alone. To turn it for a team, give each of its
 * threads the placement that {@link #adjust} returns.
 */
public final class ThreadKnob implements Knob {
    /** Above four fifths a clamp changes nothing, because of {@link #SCHEDUTIL_HEADROOM}. */
    private static final List<Integer> CLAMPS = List.of(256, 384, 512, 640, 768, Placement.UNCLAMPED);

    /** The governor asks for a quarter more speed than the utilisation needs. */
    private static final double SCHEDUTIL_HEADROOM = 1.25;

    private static final List<CoreType> CORE_TYPES = List.of(CoreType.EFFICIENCY, CoreType.PERFORMANCE);

    private static final int TIMED_ROUND_TRIPS = 4;

    private record Level(double value, String label, UnaryOperator<Placement> change) {}

    private final Kind kind;
    private final List<Level> levels;
    private final double transitionSeconds;

    private ThreadKnob(Kind kind, List<Level> levels, double latencySeconds) {
        this.kind = kind;
        this.levels = levels;
        this.transitionSeconds = timeChange(levels.get(0)) + latencySeconds;
    }

    /** Returns the knobs of this kind, none of which has been looked for yet. */
    public static List<LazyBackend<Knob>> backends(Host host) {
        return List.of(
                new LazyBackend<>(Kind.CORE_TYPE.title(), () -> coreType(host)),
                new LazyBackend<>(Kind.CLAMP.title(), () -> clamp(host)));
    }

    private static ThreadKnob coreType(Host host) throws IOException {
        List<Level> levels = new ArrayList<>();
        for (CoreType type : CORE_TYPES) {
            List<Integer> cpus = host.topology().places().stream()
                    .filter(cpu -> cpu.type() == type)
                    .map(Topology.Cpu::number)
                    .toList();
            if (cpus.isEmpty()) {
                throw Natives.isLinux()
                        ? new Unavailable("the cores that this process may use are all alike")
                        : Natives.notLinux();
            }
            levels.add(new Level(levels.size(), type.name().toLowerCase(Locale.ROOT), placement -> placement.on(cpus)));
        }
        levels.add(new Level(levels.size(), "any", placement -> placement.on(List.of())));
        Placer.ofCurrentThread().scheduler().require();
        return new ThreadKnob(Kind.CORE_TYPE, levels, 0);
    }

    /** The kernel accepts a clamp under any governor, but only schedutil turns it into a frequency. */
    private static ThreadKnob clamp(Host host) throws IOException {
        double latencySeconds = 0;
        for (FrequencyDomain domain : FrequencyDomain.readOurs(host)) {
            if (!domain.governor().equals("schedutil")) {
                String reason =
                        "only the schedutil governor heeds it, and " + domain.directory() + " has " + domain.governor();
                throw domain.offers("scaling_available_governors", "schedutil")
                        ? new Unavailable(
                                reason,
                                "echo schedutil | sudo tee /sys/devices/system/cpu/cpufreq/policy*/scaling_governor")
                        : new Unavailable(reason + ", under a driver that does not offer schedutil");
            }
            latencySeconds = Math.max(latencySeconds, domain.latencySeconds());
        }
        Scheduler scheduler = Placer.ofCurrentThread().scheduler();
        scheduler.require();
        if (scheduler.clamp() == null) {
            throw new Unavailable("this kernel has no clamps", "boot a kernel built with CONFIG_UCLAMP_TASK=y");
        }
        List<Level> levels = CLAMPS.stream()
                .map(clamp -> new Level(clamp, Kind.CLAMP.format(clamp), placement -> placement.clampedTo(clamp)))
                .toList();
        return new ThreadKnob(Kind.CLAMP, levels, latencySeconds);
    }

    /** Times the change on the calling thread, which then has what it had. */
    private static double timeChange(Level level) {
        Placer placer = Placer.ofCurrentThread();
        Placement before = placer.placement();
        Placement changed = level.change().apply(before);
        long least = Long.MAX_VALUE;
        for (int trip = 0; trip < TIMED_ROUND_TRIPS; trip++) {
            long start = System.nanoTime();
            placer.apply(changed);
            least = Math.min(least, System.nanoTime() - start);
            placer.apply(before);
        }
        return least / 1e9;
    }

    /** Returns a placement like the given one, with this knob at a level. */
    public Placement adjust(Placement placement, int level) {
        return levels.get(level).change().apply(placement);
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public int levels() {
        return levels.size();
    }

    @Override
    public double value(int level) {
        return levels.get(level).value();
    }

    @Override
    public String label(int level) {
        return levels.get(level).label();
    }

    @Override
    public double relativeFrequency(int level) {
        return kind == Kind.CLAMP ? Math.min(1, SCHEDUTIL_HEADROOM * value(level) / Placement.UNCLAMPED) : 1;
    }

    @Override
    public OptionalDouble valueFor(CoreType cores) {
        return kind == Kind.CORE_TYPE ? OptionalDouble.of(CORE_TYPES.indexOf(cores)) : OptionalDouble.empty();
    }

    @Override
    public boolean set(int level) {
        Placer placer = Placer.ofCurrentThread();
        placer.apply(adjust(placer.placement(), level));
        return true;
    }

    @Override
    public void restore() {
        set(defaultLevel());
    }

    @Override
    public double transitionSeconds() {
        return transitionSeconds;
    }

    @Override
    public String state() {
        Scheduler scheduler = Placer.ofCurrentThread().scheduler();
        return String.valueOf(kind == Kind.CLAMP ? scheduler.clamp() : scheduler.affinity());
    }
}
