package org.jompe.platform.knob;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Grants;
import org.jompe.platform.os.Sysfs;
import org.jompe.platform.os.Unavailable;

/**
 * One frequency for the processors that this process may run on. Its levels are the steps of their policies together,
 * and each policy follows as closely as its own steps allow.
 *
 * @param tunables the settings of the governors that give way, which the kernel forgets when they do
 */
record Cpufreq(
        List<CpufreqPolicy> policies, List<GovernedAttribute> tunables, List<Double> values, double latencySeconds)
        implements Control {
    /** Takes every such policy or none: a thread on a processor that we do not control would spoil the samples. */
    static Cpufreq discover(Host host) throws IOException {
        List<CpufreqPolicy> policies = new ArrayList<>();
        Map<Path, GovernedAttribute> tunables = new LinkedHashMap<>();
        double latencySeconds = 0;
        for (FrequencyDomain domain : FrequencyDomain.readOurs(host)) {
            try {
                List<Path> files = domain.tunables(host);
                CpufreqPolicy policy = CpufreqPolicy.of(domain, files);
                policies.add(policy);
                if (policy.governor() != null) {
                    for (Path file : files) {
                        tunables.put(file, new GovernedAttribute(file));
                    }
                }
            } catch (IOException e) {
                throw Unavailable.ifDenied(
                        e, Grants.writing("/sys/devices/system/cpu/cpufreq/policy*/scaling_max_freq"));
            }
            latencySeconds = Math.max(latencySeconds, domain.latencySeconds());
        }
        if (policies.stream().anyMatch(policy -> policy.governor() == null)) {
            requireUnthrottled(host);
        }
        List<Double> megahertz = policies.stream()
                .flatMap(policy -> policy.steps().stream())
                .distinct()
                .sorted()
                .map(step -> step / 1e3)
                .toList();
        if (megahertz.size() == 1) {
            throw new Unavailable(
                    "the limits leave only " + Knob.Kind.FREQUENCY.format(megahertz.get(0)),
                    "lower scaling_min_freq or raise scaling_max_freq in /sys/devices/system/cpu/cpufreq/policy*");
        }
        return new Cpufreq(policies, List.copyOf(tunables.values()), megahertz, latencySeconds);
    }

    /** The kernel shows the maximum in force. Writing back one that heat has lowered would make it permanent. */
    private static void requireUnthrottled(Host host) throws IOException {
        for (Path cooler : Sysfs.list(host.sysfs().resolve("class/thermal"), "cooling_device*")) {
            if (Sysfs.hint(cooler.resolve("type")).matches("Processor|.*cpufreq.*")
                    && Sysfs.number(cooler.resolve("cur_state")) > 0) {
                throw new Unavailable(
                        cooler + " is throttling a processor, which hides its real limit", "let the machine cool down");
            }
        }
    }

    @Override
    public Knob.Kind kind() {
        return Knob.Kind.FREQUENCY;
    }

    @Override
    public List<Attribute> attributes() {
        return Stream.concat(policies.stream().flatMap(CpufreqPolicy::attributes), tunables.stream())
                .toList();
    }

    @Override
    public void apply(int level) throws IOException {
        for (GovernedAttribute tunable : tunables) {
            tunable.disturb();
        }
        for (CpufreqPolicy policy : policies) {
            policy.set(Math.round(1e3 * values.get(level)));
        }
    }
}
