package org.jompe.platform.knob;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jompe.platform.host.CpuSet;
import org.jompe.platform.host.Host;
import org.jompe.platform.host.Topology;
import org.jompe.platform.os.Sysfs;

/**
 * CPUs that share a frequency: an online cpufreq policy. Reading one takes no privilege.
 *
 * @param kilohertz its steps, rising, within the limits that the administrator has set
 * @param maxKilohertz the upper limit, which may allow a boost that is no step
 */
public record FrequencyDomain(
        Path directory,
        CpuSet cpus,
        String driver,
        String governor,
        List<Long> kilohertz,
        long maxKilohertz,
        double latencySeconds) {
    /** The spacing of steps for drivers that give a range and no table. */
    static final long STEP_KILOHERTZ = 100_000;

    static final List<String> TUNABLE_GOVERNORS = List.of("ondemand", "conservative", "schedutil");

    private static final long MAX_KILOHERTZ = 100_000_000;

    /** The kernel's (unsigned) -1. */
    private static final long UNKNOWN_LATENCY = 0xFFFF_FFFFL;

    private static final double ASSUMED_LATENCY_SECONDS = 0.001;

    private static final Pattern NAME = Pattern.compile("(\\d{1,4})(/cpufreq)?$");

    /** Reads every online policy, each once. */
    public static List<FrequencyDomain> readAll(Host host) throws IOException {
        Path cpus = host.sysfs().resolve(Topology.DIRECTORY);
        // Old kernels have only cpuN/cpufreq; on newer ones that is a link to a policy.
        List<Path> directories = new ArrayList<>(Sysfs.list(cpus.resolve("cpufreq"), "policy*"));
        Sysfs.list(cpus, "cpu[0-9]*").forEach(cpu -> directories.add(cpu.resolve("cpufreq")));
        List<FrequencyDomain> domains = new ArrayList<>();
        Set<CpuSet> seen = new HashSet<>();
        CpuSet listed = CpuSet.read(cpus.resolve("online"));
        for (Path directory : directories) {
            CpuSet online =
                    listed.isEmpty() ? cpusOf(directory) : cpusOf(directory).and(listed);
            if (!online.isEmpty() && seen.add(online)) {
                domains.add(read(directory, online));
            }
        }
        return domains;
    }

    /** Reads the policies that this process runs on, or throws if there are none. Others are never touched. */
    static List<FrequencyDomain> readOurs(Host host) throws IOException {
        Topology topology = host.topology();
        boolean confined = !topology.allowed().equals(topology.online());
        List<FrequencyDomain> ours = readAll(host).stream()
                .filter(domain ->
                        !confined || !domain.cpus().and(topology.allowed()).isEmpty())
                .toList();
        if (ours.isEmpty()) {
            throw host.lacks(
                    host.sysfs().resolve(Topology.DIRECTORY) + " has no frequency policy",
                    "in the firmware's setup, let the operating system control the frequency (SpeedStep, CPPC)");
        }
        return ours;
    }

    /** Returns the files that tune its present governor, which are the policy's own or are shared by all. */
    List<Path> tunables(Host host) throws IOException {
        List<Path> files = new ArrayList<>();
        if (TUNABLE_GOVERNORS.contains(governor)) {
            for (Path parent : List.of(directory, host.sysfs().resolve(Topology.DIRECTORY + "/cpufreq"))) {
                for (Path file : Sysfs.list(parent.resolve(governor), "*")) {
                    if (Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE)) {
                        files.add(file);
                    }
                }
            }
        }
        return files;
    }

    /** Returns whether one of its files lists a word. */
    boolean offers(String file, String word) {
        return List.of(Sysfs.hint(directory.resolve(file)).split(" ")).contains(word);
    }

    /** {@code related_cpus} includes offline CPUs, and the name only the first, so they serve only as second best. */
    private static CpuSet cpusOf(Path policy) {
        try {
            for (String list : List.of("affected_cpus", "related_cpus")) {
                if (Files.exists(policy.resolve(list))) {
                    return CpuSet.read(policy.resolve(list));
                }
            }
            Matcher name = NAME.matcher(policy.toRealPath().toString());
            return CpuSet.of(name.find() ? IntStream.of(Integer.parseInt(name.group(1))) : IntStream.empty());
        } catch (IOException e) {
            return CpuSet.of(IntStream.empty()); // It is absent, or "busy" because all its processors are offline.
        }
    }

    private static FrequencyDomain read(Path directory, CpuSet cpus) throws IOException {
        long max = Sysfs.readPositive(directory.resolve("scaling_max_freq"));
        long min = Math.min(max, Sysfs.readPositive(directory.resolve("scaling_min_freq")));
        if (max > MAX_KILOHERTZ) {
            throw new IOException(directory + " claims " + max + " kHz, more than the limit of 100 GHz");
        }
        Path tableFile = directory.resolve("scaling_available_frequencies");
        String table = Sysfs.readOptional(tableFile);
        NavigableSet<Long> steps =
                (table.isEmpty() ? range(min, max) : parse(table, tableFile)).subSet(min, true, max, true);
        long latency = Sysfs.number(directory.resolve("cpuinfo_transition_latency"));
        return new FrequencyDomain(
                directory,
                cpus,
                Sysfs.hint(directory.resolve("scaling_driver")),
                Sysfs.hint(directory.resolve("scaling_governor")),
                steps.isEmpty() ? List.of(max) : List.copyOf(steps),
                max,
                latency > 0 && latency != UNKNOWN_LATENCY ? latency / 1e9 : ASSUMED_LATENCY_SECONDS);
    }

    private static NavigableSet<Long> range(long min, long max) {
        NavigableSet<Long> steps = new TreeSet<>();
        for (long step = min; step < max; step += STEP_KILOHERTZ - step % STEP_KILOHERTZ) {
            steps.add(step);
        }
        steps.add(max);
        return steps;
    }

    private static NavigableSet<Long> parse(String table, Path file) throws IOException {
        NavigableSet<Long> steps = new TreeSet<>();
        for (String word : table.split("\\s+", -1)) {
            steps.add(Sysfs.positive(word, file));
        }
        return steps;
    }
}
