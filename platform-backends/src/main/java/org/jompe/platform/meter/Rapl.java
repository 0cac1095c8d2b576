package org.jompe.platform.meter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jompe.platform.host.CpuSet;
import org.jompe.platform.host.Host;
import org.jompe.platform.host.Processor;
import org.jompe.platform.host.Topology;
import org.jompe.platform.os.Sysfs;
import org.jompe.platform.os.Unavailable;

/** What powercap, the power PMU and the MSRs share, being three ways to the same registers. */
final class Rapl {
    /** Opens one of a domain's counters. */
    interface Opener<T> {
        Channel open(Domain domain, T place) throws IOException;
    }

    private Rapl() {}

    /** The packages and the memory make the total. The rest lie inside it, or overlap it. */
    static Part part(String name, Domain domain) {
        return new Part(name, domain, domain == Domain.PACKAGE || domain == Domain.DRAM);
    }

    /** Makes a meter of the packages, and of each other domain whose counters can all be read. */
    static <T> HardwareMeter meter(String name, Map<Domain, List<T>> places, Opener<T> opener) throws IOException {
        List<Channel> channels = new ArrayList<>();
        for (Domain domain : Domain.values()) {
            try {
                channels.addAll(open(domain, places.getOrDefault(domain, List.of()), opener));
            } catch (IOException e) {
                // Packages come first, so nothing is open yet.
                if (domain == Domain.PACKAGE) {
                    throw e;
                }
            }
        }
        boolean dram = channels.stream().anyMatch(channel -> channel.part().domain() == Domain.DRAM);
        return new HardwareMeter(name + ": " + (dram ? "package and DRAM" : "package"), true, channels);
    }

    /**
     * Returns, of these CPUs, one for each of a domain's counters. Intel has a counter in each die, AMD's dies share
     * their package's, and the platform has one in all.
     */
    static List<Integer> readers(Host host, CpuSet candidates, Domain domain) {
        Map<String, Integer> first = new LinkedHashMap<>();
        boolean perDie = host.processor().vendor() == Processor.Vendor.INTEL;
        for (Topology.Cpu cpu : host.topology().cpus()) {
            if (candidates.contains(cpu.number())) {
                Path die = host.sysfs().resolve(Topology.DIRECTORY + "/cpu" + cpu.number() + "/topology/die_id");
                first.putIfAbsent(cpu.packageId() + (perDie ? "/" + Sysfs.number(die) : ""), cpu.number());
            }
        }
        return first.values().stream()
                .limit(domain == Domain.PLATFORM ? 1 : first.size())
                .toList();
    }

    /** Returns the reason for a missing interface that a kernel module provides. */
    static Unavailable absent(Host host, String what, String module) {
        return switch (host.processor().vendor()) {
            case INTEL, AMD -> host.lacks(what, "sudo modprobe " + module);
            case ARM, OTHER -> host.lacks(what + ", and only Intel and AMD processors have RAPL");
        };
    }

    /** Opens all or none, since a part would pass for the whole. */
    private static <T> List<Channel> open(Domain domain, List<T> places, Opener<T> opener) throws IOException {
        List<Channel> channels = new ArrayList<>();
        try {
            for (T place : places) {
                channels.add(opener.open(domain, place));
            }
        } catch (IOException e) {
            channels.forEach(Channel::close);
            throw e;
        }
        return channels;
    }
}
