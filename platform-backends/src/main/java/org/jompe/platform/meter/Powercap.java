package org.jompe.platform.meter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jompe.platform.host.Host;
import org.jompe.platform.host.Processor;
import org.jompe.platform.os.Grants;
import org.jompe.platform.os.Sysfs;
import org.jompe.platform.os.Unavailable;
import org.jspecify.annotations.Nullable;

/** Finds the RAPL zones under /sys/class/powercap, and makes a meter of them that counts each joule once. */
final class Powercap {
    /**
     * Zones and sub-zones lie side by side, so no walk is needed. The glob leaves out {@code intel-rapl-mmio}, which
     * shows the same packages again. AMD's zones go by this name too.
     */
    private static final String ZONES = "intel-rapl:*";

    private static final String DIE = "-die-";

    private Powercap() {}

    static HardwareMeter discover(Host host) throws IOException {
        Path directory = host.sysfs().resolve("class/powercap");
        try {
            Map<Domain, List<Path>> zones = classify(directory, host.processor());
            if (!zones.containsKey(Domain.PACKAGE)) {
                throw Rapl.absent(host, directory + " has no package zone", "intel_rapl_msr");
            }
            return Rapl.meter("powercap RAPL", zones, (domain, zone) -> open(domain, zone, host));
        } catch (IOException e) {
            throw Unavailable.ifDenied(e, Grants.reading("/sys/class/powercap/intel-rapl:*/energy_uj"));
        }
    }

    /** Goes by a zone's name: its number means nothing. */
    private static Map<Domain, List<Path>> classify(Path directory, Processor processor) throws IOException {
        Map<Domain, List<Path>> zones = new EnumMap<>(Domain.class);
        Map<String, Path> firstDies = new HashMap<>();
        for (Path zone : Sysfs.list(directory, ZONES)) {
            if (!Files.exists(zone)) {
                throw new Unavailable(
                        zone + " leads nowhere; a container must mount /sys/devices/virtual/powercap",
                        "start the container with -v /sys:/host/sys:ro -e JOMPE_SYSFS=/host/sys");
            }
            String name = Sysfs.read(zone.resolve("name"));
            if (name.contains(DIE) && processor.vendor() != Processor.Vendor.INTEL) {
                Path firstDie = firstDies.putIfAbsent(name.substring(0, name.indexOf(DIE)), zone);
                if (firstDie != null && mirrors(firstDie, zone)) {
                    continue;
                }
            }
            Domain domain = domain(name, processor);
            if (domain != null) {
                zones.computeIfAbsent(domain, unused -> new ArrayList<>()).add(zone);
            }
        }
        return zones;
    }

    private static @Nullable Domain domain(String name, Processor processor) {
        return switch (name.split("-", 2)[0]) {
            case "package" -> Domain.PACKAGE;
            case "dram" -> Domain.DRAM;
            case "core" -> processor.vendor() == Processor.Vendor.AMD ? Domain.ONE_CORE : Domain.CORE;
            case "uncore" -> Domain.UNCORE;
            case "psys" -> Domain.PLATFORM;
            default -> null;
        };
    }

    /**
     * Older kernels show an AMD socket's one counter once per die. A mirror's reading lies between two readings of the
     * original, however long they take.
     */
    private static boolean mirrors(Path original, Path zone) throws IOException {
        long before = energy(original);
        long reading = energy(zone);
        long after = energy(original);
        long range = range(original);
        return Math.floorMod(reading - before, range) <= Math.floorMod(after - before, range);
    }

    private static Channel open(Domain domain, Path zone, Host host) throws IOException {
        Part part = Rapl.part(Sysfs.read(zone.resolve("name")), domain);
        var scale = new EnergyCounter.Scale(1e6, range(zone), EnergyCounter.RAPL_TICK_SECONDS);
        return new EnergyCounter(part, new CounterFile(counter(zone)), scale, host.nanoClock());
    }

    private static long energy(Path zone) throws IOException {
        CounterFile file = new CounterFile(counter(zone));
        try {
            return file.read();
        } finally {
            file.close();
        }
    }

    private static Path counter(Path zone) {
        return zone.resolve("energy_uj");
    }

    private static long range(Path zone) throws IOException {
        return Sysfs.readPositive(zone.resolve("max_energy_range_uj"));
    }
}
