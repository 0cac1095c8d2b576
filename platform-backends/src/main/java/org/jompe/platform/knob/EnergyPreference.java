package org.jompe.platform.knob;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Grants;
import org.jompe.platform.os.Unavailable;
import org.jspecify.annotations.Nullable;

/**
 * The energy-performance preference (EPP) of processors that choose their own frequency. Its levels are the
 * preferences more frugal than the one found, and then that one.
 */
record EnergyPreference(List<Policy> policies, List<String> names) implements Control {
    private static final String FILE = "energy_performance_preference";
    private static final List<String> FRUGAL_FIRST =
            List.of("power", "balance_power", "balance_performance", "performance");

    /** Where a number or the firmware's default is taken to stand in that list. */
    private static final int UNNAMED = 2;

    /** Assumed: the processor acts on the hint within its own control loop. */
    private static final double LATENCY_SECONDS = 0.001;

    /** The drivers that refuse any other preference under their performance governor. */
    private static final Set<String> ACTIVE_DRIVERS = Set.of("intel_pstate", "amd-pstate-epp");

    /**
     * One policy's files.
     *
     * @param governor null unless it has to give way first
     */
    record Policy(Attribute preference, @Nullable Attribute governor) {}

    static EnergyPreference discover(Host host) throws IOException {
        List<FrequencyDomain> domains = FrequencyDomain.readOurs(host);
        List<Policy> policies = new ArrayList<>();
        int frugalOnes = FRUGAL_FIRST.size();
        for (FrequencyDomain domain : domains) {
            Policy policy = policy(domain);
            int found = FRUGAL_FIRST.indexOf(policy.preference().original());
            frugalOnes = Math.min(frugalOnes, found < 0 ? UNNAMED : found);
            policies.add(policy);
        }
        List<String> names = new ArrayList<>(FRUGAL_FIRST.subList(0, frugalOnes));
        // Under its performance governor amd-pstate-epp lists no other preference, though it has them all.
        names.removeIf(name -> domains.stream()
                .anyMatch(domain -> !blocksPreferences(domain)
                        && !domain.offers("energy_performance_available_preferences", name)));
        if (names.isEmpty()) {
            throw new Unavailable("no preference is more frugal than the one in force");
        }
        names.add(policies.get(0).preference().original());
        return new EnergyPreference(policies, names);
    }

    private static Policy policy(FrequencyDomain domain) throws IOException {
        Path file = domain.directory().resolve(FILE);
        if (!Files.exists(file)) {
            throw new Unavailable("the driver " + domain.driver() + " has no " + FILE);
        }
        try {
            Path governor = domain.directory().resolve("scaling_governor");
            return blocksPreferences(domain)
                    ? new Policy(new GovernedAttribute(file), new Attribute(governor))
                    : new Policy(new Attribute(file), null);
        } catch (IOException e) {
            String policies = "/sys/devices/system/cpu/cpufreq/policy*/";
            throw Unavailable.ifDenied(e, Grants.writing(policies + FILE, policies + "scaling_governor"));
        }
    }

    private static boolean blocksPreferences(FrequencyDomain domain) {
        return ACTIVE_DRIVERS.contains(domain.driver()) && domain.governor().equals("performance");
    }

    @Override
    public Knob.Kind kind() {
        return Knob.Kind.ENERGY_PREFERENCE;
    }

    @Override
    public List<Double> values() {
        return IntStream.range(0, names.size()).asDoubleStream().boxed().toList();
    }

    @Override
    public String label(int level) {
        return names.get(level);
    }

    @Override
    public double latencySeconds() {
        return LATENCY_SECONDS;
    }

    @Override
    public List<Attribute> attributes() {
        return policies.stream()
                .flatMap(policy -> Stream.concat(Stream.of(policy.preference()), Stream.ofNullable(policy.governor())))
                .toList();
    }

    @Override
    public void apply(int level) throws IOException {
        if (level == names.size() - 1) {
            Attribute.restoreAll(attributes());
            return;
        }
        for (Policy policy : policies) {
            Attribute governor = policy.governor();
            if (governor != null && policy.preference() instanceof GovernedAttribute preference) {
                preference.disturb();
                governor.setExactly("powersave");
            }
            policy.preference().set(names.get(level));
        }
    }
}
