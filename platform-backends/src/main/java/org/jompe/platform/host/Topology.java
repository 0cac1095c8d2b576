package org.jompe.platform.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jompe.platform.cpu.CoreType;
import org.jompe.platform.os.Sysfs;

/**
 * The online CPUs. Reading them takes no native code.
 *
 * @param cpus in close order: a core's hardware threads together, then a package's cores, performance cores first
 * @param allowed those that the process's cpuset and affinity let it use
 */
public record Topology(List<Cpu> cpus, CpuSet allowed) {
    /** Where the CPUs are, relative to /sys. */
    public static final String DIRECTORY = "devices/system/cpu";

    /** Cores of one type differ by a few percent, and the two types by a quarter or more. */
    private static final double SAME_TYPE_RATIO = 1.15;

    /**
     * One hardware thread.
     *
     * @param core the number of its core's first hardware thread, since the kernel's core ids repeat across dies
     * @param packageId on Arm this may stand for a cluster
     */
    public record Cpu(int number, int core, long packageId, CoreType type) {}

    /** Reads the machine whose /sys is at {@code sysfs}. One that does not say has the JVM's processors, all alike. */
    public static Topology read(Path sysfs) {
        Path directory = sysfs.resolve(DIRECTORY);
        CpuSet online = online(directory);
        CpuSet efficient = efficiencyCores(sysfs, online);
        List<Cpu> cpus = online.stream()
                .mapToObj(number -> cpu(directory, number, efficient))
                .sorted(Comparator.comparing(Cpu::type)
                        .thenComparingLong(Cpu::packageId)
                        .thenComparingInt(Cpu::core))
                .toList();
        CpuSet allowed = allowed(sysfs).and(online);
        return new Topology(cpus, allowed.isEmpty() ? online : allowed);
    }

    /** Returns every online CPU. */
    public CpuSet online() {
        return CpuSet.of(cpus.stream().mapToInt(Cpu::number));
    }

    /** Returns the CPUs that the process may use, in close order. */
    public List<Cpu> places() {
        return cpus.stream().filter(cpu -> allowed.contains(cpu.number())).toList();
    }

    /** Returns the online CPUs of one type. */
    public CpuSet ofType(CoreType type) {
        return CpuSet.of(cpus.stream().filter(cpu -> cpu.type() == type).mapToInt(Cpu::number));
    }

    public long cores() {
        return cpus.stream().mapToInt(Cpu::core).distinct().count();
    }

    private static CpuSet online(Path directory) {
        CpuSet listed = cpuList(directory.resolve("online"));
        if (listed.isEmpty()) {
            listed = CpuSet.of(IntStream.iterate(0, cpu -> Files.exists(directory.resolve("cpu" + cpu)), cpu -> cpu + 1)
                    .filter(cpu -> Sysfs.number(directory.resolve("cpu" + cpu + "/online")) != 0));
        }
        return listed.isEmpty()
                ? CpuSet.of(IntStream.range(0, Runtime.getRuntime().availableProcessors()))
                : listed;
    }

    private static Cpu cpu(Path directory, int number, CpuSet efficient) {
        Path topology = directory.resolve("cpu" + number + "/topology");
        return new Cpu(
                number,
                cpuList(topology.resolve("thread_siblings_list")).stream()
                        .findFirst()
                        .orElse(number),
                Sysfs.number(topology.resolve("physical_package_id")),
                efficient.contains(number) ? CoreType.EFFICIENCY : CoreType.PERFORMANCE);
    }

    /** Takes Intel's own list, or else the weakest cores by the first measure that tells two types apart. */
    private static CpuSet efficiencyCores(Path sysfs, CpuSet online) {
        CpuSet found = cpuList(sysfs.resolve("devices/cpu_atom/cpus"));
        for (String measure : List.of("cpu_capacity", "cpufreq/cpuinfo_max_freq")) {
            if (found.isEmpty()) {
                found = weakest(sysfs.resolve(DIRECTORY), online, measure);
            }
        }
        return found;
    }

    private static CpuSet weakest(Path directory, CpuSet online, String measure) {
        Map<Integer, Long> strengths = new HashMap<>();
        online.stream()
                .forEach(cpu -> strengths.put(cpu, Sysfs.number(directory.resolve("cpu" + cpu + "/" + measure))));
        double limit = SAME_TYPE_RATIO * Collections.min(strengths.values());
        boolean hybrid = limit > 0 && Collections.max(strengths.values()) > limit;
        return CpuSet.of(online.stream().filter(cpu -> hybrid && strengths.getOrDefault(cpu, 0L) <= limit));
    }

    /** Returns the first thread's affinity, which the kernel keeps within the cpuset of either cgroup version; empty if unknown. */
    private static CpuSet allowed(Path sysfs) {
        Path status = Sysfs.isLive(sysfs) ? Path.of("/proc/self/status") : sysfs.resolveSibling("proc/self/status");
        try {
            return CpuSet.parse(Sysfs.field(status, "Cpus_allowed_list"), status);
        } catch (IOException e) {
            return CpuSet.of(IntStream.empty()); // The kernel keeps each thread within its cpuset anyway.
        }
    }

    private static CpuSet cpuList(Path file) {
        try {
            return CpuSet.read(file);
        } catch (IOException e) {
            return CpuSet.of(IntStream.empty()); // A list that makes no sense says as little as none.
        }
    }
}
