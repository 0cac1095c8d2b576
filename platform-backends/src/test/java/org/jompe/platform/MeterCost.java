package org.jompe.platform;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jompe.platform.host.Binding;
import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jompe.platform.host.Topology;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.meter.MeterChoice;
import org.jompe.platform.meter.Source;

/**
 * Prints what one reading of each kind of meter takes, beside the bare system call. It is a program, not a test. A
 * real file of /sys stands in for a RAPL zone, and the time-stamp counter for the power PMU's event.
 */
public final class MeterCost {
    private static final int CALLS = 2000;
    private static final long NANOS_PER_SUBJECT = 1_500_000_000;

    private interface Reading {
        double take() throws IOException;
    }

    private MeterCost() {}

    public static void main(String[] arguments) throws IOException {
        Path sysfs = Files.createTempDirectory("meter-cost").resolve("sys");
        try {
            timePowercap(sysfs);
            timePerf(sysfs);
            try (Platform platform = Platform.open(Path.of("/sys"), KnobPolicy.NONE)) {
                print("this machine: " + platform.meter().source(), platform.meter()::joules);
            }
        } finally {
            try (Stream<Path> files = Files.walk(sysfs.getParent())) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void timePowercap(Path sysfs) throws IOException {
        Path real = Path.of("/sys/devices/system/cpu/kernel_max");
        Path zone = Files.createDirectories(sysfs.resolve("class/powercap/intel-rapl:0"));
        Files.writeString(zone.resolve("name"), "package-0");
        Files.writeString(zone.resolve("max_energy_range_uj"), "262143328850");
        Files.createSymbolicLink(zone.resolve("energy_uj"), real);
        try (FileChannel file = FileChannel.open(real)) {
            ByteBuffer buffer = ByteBuffer.allocateDirect(32);
            print("bare pread of a file of /sys", () -> file.read(buffer.clear(), 0));
        }
        time(sysfs, "powercap");
    }

    private static void timePerf(Path sysfs) throws IOException {
        Path real = Path.of("/sys/bus/event_source/devices/msr");
        if (Files.exists(real.resolve("events/tsc"))) {
            Path events = Files.createDirectories(sysfs.resolve("bus/event_source/devices/power/events"));
            Files.createSymbolicLink(events.resolveSibling("type"), real.resolve("type"));
            Files.createSymbolicLink(events.resolve("energy-pkg"), real.resolve("events/tsc"));
            // From any other CPU the kernel has to interrupt the event's, which costs far more than the meter does.
            Placement bound = Placement.NONE.forMember(Binding.PRIMARY, 0, 1);
            Placer.ofCurrentThread().apply(bound);
            Path cpus = Files.createDirectories(sysfs.resolve(Topology.DIRECTORY));
            Files.writeString(cpus.resolve("online"), bound.cpus().get(0).toString());
            Files.writeString(
                    events.resolveSibling("cpumask"), bound.cpus().get(0).toString());
            Files.writeString(events.resolve("energy-pkg.scale"), "1e-9");
            time(sysfs, "perf");
        }
    }

    private static void time(Path sysfs, String key) throws IOException {
        try (Platform platform = Platform.open(
                new PlatformOptions(sysfs, KnobPolicy.NONE, new MeterChoice(key, List.of()), null, null))) {
            Meter meter = platform.meter();
            if (meter.source().kind() == Source.Kind.MEASURED) {
                print(key + " meter, system calls included", meter::joules);
            }
            platform.notes().forEach(System.out::println);
        }
    }

    /** Prints the median of many batches. */
    private static void print(String subject, Reading reading) throws IOException {
        List<Long> batches = new ArrayList<>();
        double sum = 0;
        for (long begin = System.nanoTime(); System.nanoTime() - begin < NANOS_PER_SUBJECT; ) {
            long start = System.nanoTime();
            for (int call = 0; call < CALLS; call++) {
                sum += reading.take();
            }
            batches.add((System.nanoTime() - start) / CALLS);
        }
        Collections.sort(batches);
        System.out.printf(
                "%6d ns  %s%s%n", batches.get(batches.size() / 2), subject, Double.isNaN(sum) ? " (it failed)" : "");
    }
}
