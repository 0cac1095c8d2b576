package org.jompe.platform.meter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.platform.host.CpuSet;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Sysfs;

/** RAPL through perf's {@code power} PMU, which needs no file permissions but a capability or a sysctl. */
final class PowerPmu {
    private static final Map<Domain, String> EVENTS = Map.of(
            Domain.PACKAGE, "energy-pkg",
            Domain.DRAM, "energy-ram",
            Domain.CORE, "energy-cores",
            Domain.UNCORE, "energy-gpu",
            Domain.PLATFORM, "energy-psys");

    private static final Pattern EVENT = Pattern.compile("event=0x(\\p{XDigit}{1,8})");

    private PowerPmu() {}

    static HardwareMeter discover(Host host) throws IOException {
        Path pmu = host.sysfs().resolve("bus/event_source/devices/power");
        CpuSet cpus = CpuSet.read(pmu.resolve("cpumask"));
        Map<Domain, List<Integer>> readers = new EnumMap<>(Domain.class);
        EVENTS.forEach((domain, event) -> {
            if (Files.exists(pmu.resolve("events").resolve(event))) {
                readers.put(domain, Rapl.readers(host, cpus, domain));
            }
        });
        if (readers.getOrDefault(Domain.PACKAGE, List.of()).isEmpty()) {
            throw Rapl.absent(host, pmu + " has no package event", "rapl");
        }
        PerfEvent.requirePermission();
        Natives.requireLibc();
        return Rapl.meter("perf RAPL", readers, (domain, cpu) -> open(pmu, domain, cpu, host));
    }

    private static Channel open(Path pmu, Domain domain, int cpu, Host host) throws IOException {
        String event = Objects.requireNonNull(EVENTS.get(domain));
        Path file = pmu.resolve("events").resolve(event);
        Matcher config = EVENT.matcher(Sysfs.read(file));
        double joulesPerUnit = Sysfs.readReal(file.resolveSibling(event + ".scale"));
        if (!config.matches() || joulesPerUnit <= 0) {
            throw new IOException(file + " does not describe an event with a positive scale");
        }
        String name = event + " on CPU " + cpu;
        int type = (int) Sysfs.readPositive(pmu.resolve("type"));
        return new EnergyCounter(
                Rapl.part(name, domain),
                new PerfEvent(name, type, Long.parseLong(config.group(1), 16), cpu),
                new EnergyCounter.Scale(1 / joulesPerUnit, Long.MAX_VALUE, EnergyCounter.RAPL_TICK_SECONDS),
                host.nanoClock());
    }
}
