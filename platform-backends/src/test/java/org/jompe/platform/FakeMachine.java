package org.jompe.platform;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Sysfs;

/** A /sys, /proc and /dev in a temporary directory. */
public final class FakeMachine {
    public static final long RANGE = 262_143_328_850L;
    public static final String TABLE = "2400000 1800000 1200000 ";

    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    private final Path root;
    private final AtomicLong nanos = new AtomicLong();

    public FakeMachine(Path root) throws IOException {
        this.root = root;
        Files.createDirectories(sysfs());
        Files.createDirectories(root.resolve("dev/shm"));
        processor("GenuineIntel", 6, 0x55, 4);
    }

    public Path sysfs() {
        return root.resolve("sys");
    }

    public Path root() {
        return root;
    }

    /** Returns the machine on a clock that moves only when the test says so. */
    public Host host() {
        return new Host(sysfs(), nanos::get);
    }

    public void pass(double seconds) {
        nanos.addAndGet(Math.round(seconds * 1e9));
    }

    /** Writes files of one directory of /sys, each given as {@code name=value}, and returns the directory. */
    public Path put(String directory, String... files) throws IOException {
        Path path = sysfs().resolve(directory);
        for (String file : files) {
            String[] parts = file.split("=", 2);
            write(path.resolve(parts[0]), parts[1]);
        }
        return path;
    }

    /** Adds a package zone with a long-term limit, and returns that limit's file. */
    public Path cappedZone(int number, long limitMicrowatts, int enabled) throws IOException {
        zone("intel-rapl:" + number, "package-" + number, 1);
        return put(
                        "class/powercap/intel-rapl:" + number,
                        "enabled=" + enabled,
                        "constraint_0_name=short_term",
                        "constraint_0_power_limit_uw=150000000",
                        "constraint_1_name=long_term",
                        "constraint_1_power_limit_uw=" + limitMicrowatts,
                        "constraint_1_max_power_uw=95000000",
                        "constraint_1_time_window_us=999424")
                .resolve("constraint_1_power_limit_uw");
    }

    /** Adds an intel_pstate policy with an energy preference. */
    public Path preferencePolicy(int cpu, String governor, String preference) throws IOException {
        return put(
                rangePolicy(cpu, "intel_pstate", 1_200_000, 2_400_000).toString(),
                "scaling_governor=" + governor,
                "energy_performance_preference=" + preference,
                "energy_performance_available_preferences=default performance balance_performance balance_power power ");
    }

    /** Sets a model-specific register's low half. The registers that are read lie far enough apart for a plain file. */
    public void msr(int cpu, long address, long value) throws IOException {
        Path device = Files.createDirectories(root.resolve("dev/cpu/" + cpu)).resolve("msr");
        try (RandomAccessFile file = new RandomAccessFile(device.toFile(), "rw")) {
            file.setLength(Math.max(file.length(), address + Long.BYTES));
            file.seek(address);
            file.writeInt(Integer.reverseBytes((int) value));
        }
    }

    /**
     * Describes a power PMU whose package event is the real kernel's time-stamp counter, one joule for each 10^9 counts.
     * The msr PMU is opened exactly as the power PMU is.
     */
    public void powerPmuOverTsc() throws IOException {
        Path real = Path.of("/sys/bus/event_source/devices/msr");
        assumeTrue(Files.exists(real.resolve("events/tsc")), "this kernel has no msr PMU");
        put("devices/system/cpu", "online=0");
        put(
                "bus/event_source/devices/power",
                "type=" + Sysfs.read(real.resolve("type")),
                "cpumask=0",
                "events/energy-pkg=" + Sysfs.read(real.resolve("events/tsc")),
                "events/energy-pkg.scale=1e-9");
    }

    public Platform open(KnobPolicy policy) {
        return Platform.open(sysfs(), policy);
    }

    public void processor(String vendor, int family, int model, int stepping) throws IOException {
        cpuinfo("processor\t: 0\nvendor_id\t: " + vendor + "\ncpu family\t: " + family + "\nmodel\t\t: " + model
                + "\nmodel name\t: Virtual CPU\nstepping\t: " + stepping + "\npower management:\n\nprocessor\t: 1");
    }

    public void cpuinfo(String text) throws IOException {
        write(root.resolve("proc/cpuinfo"), text);
    }

    /** Adds a powercap zone, and returns its counter. */
    public Path zone(String directory, String name, long microjoules) throws IOException {
        return zone(directory, name, microjoules, RANGE);
    }

    public Path zone(String directory, String name, long microjoules, long range) throws IOException {
        Path zone = sysfs().resolve("class/powercap").resolve(directory);
        write(zone.resolve("name"), name);
        write(zone.resolve("max_energy_range_uj"), range);
        return write(zone.resolve("energy_uj"), microjoules);
    }

    /** Adds a policy that has a table of frequencies and offers the userspace governor. */
    public Path tablePolicy(int cpu, String table) throws IOException {
        List<Long> steps =
                Stream.of(table.split(" ")).map(Long::valueOf).sorted().toList();
        Path policy = rangePolicy(cpu, "acpi-cpufreq", steps.get(0), steps.get(steps.size() - 1));
        write(policy.resolve("scaling_available_frequencies"), table);
        write(policy.resolve("scaling_available_governors"), "ondemand userspace performance ");
        write(policy.resolve("scaling_governor"), "ondemand");
        write(policy.resolve("cpuinfo_transition_latency"), 10_000);
        return policy;
    }

    /** Adds a policy as the active P-state drivers show it. */
    public Path rangePolicy(int cpu, String driver, long min, long max) throws IOException {
        Path cpus = sysfs().resolve("devices/system/cpu");
        Path policy = cpus.resolve("cpufreq/policy" + cpu);
        write(policy.resolve("related_cpus"), cpu);
        write(policy.resolve("affected_cpus"), cpu);
        write(policy.resolve("scaling_driver"), driver);
        write(policy.resolve("scaling_available_governors"), "performance powersave");
        write(policy.resolve("scaling_governor"), "powersave");
        write(policy.resolve("scaling_setspeed"), "<unsupported>");
        write(policy.resolve("scaling_min_freq"), min);
        write(policy.resolve("scaling_max_freq"), max);
        write(policy.resolve("cpuinfo_transition_latency"), 0);
        return policy;
    }

    public static Path write(Path file, Object value) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, value + "\n");
    }

    /** Returns the first line of every file. */
    public static Map<Path, String> snapshot(Path directory) throws IOException {
        Map<Path, String> values = new TreeMap<>();
        for (Path file : files(directory)) {
            values.put(file, Sysfs.read(file));
        }
        return values;
    }

    public Map<Path, String> snapshot() throws IOException {
        return snapshot(sysfs());
    }

    /** Runs an action, and returns the files that it wrote, even with the value that they had. */
    public List<Path> filesWrittenBy(Runnable action) throws IOException {
        for (Path file : files(sysfs())) {
            Files.setLastModifiedTime(file, LONG_AGO);
        }
        action.run();
        return files(sysfs()).stream()
                .filter(file -> file.toFile().lastModified() != LONG_AGO.toMillis())
                .toList();
    }

    private static List<Path> files(Path directory) throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }
}
