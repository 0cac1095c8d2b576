package org.jompe.platform.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Unavailable;
import org.jspecify.annotations.Nullable;

/** The machine that back ends are looked for on. Its /proc and /dev are those beside its /sys. Thread-safe. */
public final class Host {
    private final Path sysfs;
    private final LongSupplier nanoClock;
    private volatile @Nullable Processor processor;
    private volatile @Nullable Topology topology;

    /** Creates the host whose /sys is mounted at {@code sysfs}. Nothing is read yet. */
    public Host(Path sysfs) {
        // No lambda: the first region waits for this, and a process's first lambda takes milliseconds.
        this(sysfs, new LongSupplier() {
            @Override
            public long getAsLong() {
                return System.nanoTime();
            }
        });
    }

    /** Does the same with another clock than the system's. */
    public Host(Path sysfs, LongSupplier nanoClock) {
        this.sysfs = sysfs.toAbsolutePath().normalize();
        this.nanoClock = nanoClock;
    }

    public Path sysfs() {
        return sysfs;
    }

    public LongSupplier nanoClock() {
        return nanoClock;
    }

    /** Returns a path such as {@code proc/cpuinfo} beside the host's /sys if it is there, or else this system's. */
    public Path path(String fromRoot) {
        Path beside = sysfs.resolveSibling(fromRoot);
        return Files.exists(beside) ? beside : Path.of("/", fromRoot);
    }

    /** Identifies the first processor, which takes long where there is no /proc. */
    public Processor processor() {
        Processor known = processorAtOnce();
        if (processor == null) {
            known = Processor.fromOshi();
            processor = known;
        }
        return known;
    }

    /** Returns the first processor if that takes no time, or else {@link Processor#UNKNOWN}. */
    public Processor processorAtOnce() {
        Processor known = processor;
        if (known != null) {
            return known;
        }
        Path cpuinfo = path("proc/cpuinfo");
        if (!Files.exists(cpuinfo)) {
            return Processor.UNKNOWN;
        }
        known = Processor.fromCpuinfo(cpuinfo);
        processor = known;
        return known;
    }

    public Topology topology() {
        Topology known = topology;
        if (known == null) {
            known = Topology.read(sysfs);
            topology = known;
        }
        return known;
    }

    /** Returns whether the processor says that it runs under a hypervisor. */
    public boolean isVirtual() {
        try (Stream<String> lines = Files.lines(path("proc/cpuinfo"), StandardCharsets.ISO_8859_1)) {
            return lines.takeWhile(line -> !line.isBlank()).anyMatch(line -> line.contains(" hypervisor"));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    /** Returns the reason for a missing file of Linux's, with the steps that help unless the machine is virtual. */
    public Unavailable lacks(String what, String... steps) {
        if (!Natives.isLinux()) {
            return Natives.notLinux();
        }
        return isVirtual()
                ? new Unavailable(what, "run on physical hardware: this is a virtual machine, and its host hides it")
                : new Unavailable(what, steps);
    }
}
