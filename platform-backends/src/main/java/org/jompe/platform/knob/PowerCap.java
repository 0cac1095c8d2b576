package org.jompe.platform.knob;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Grants;
import org.jompe.platform.os.Sysfs;
import org.jompe.platform.os.Unavailable;
import org.jspecify.annotations.Nullable;

/**
 * RAPL's long-term power limit of every package. The levels are tenths of what a package may draw as found, so none is
 * above the administrator's limit, and the default level is that limit itself.
 */
record PowerCap(List<Zone> zones, double latencySeconds) implements Control {
    /** Below this many tenths a package cannot keep even its lowest frequency. */
    private static final int FEWEST_TENTHS = 3;

    private static final int LEVELS = 10 - FEWEST_TENTHS + 1;
    private static final long MICROWATTS = 1_000_000;

    /** Firmware that wants no limit fills the register, which then reads about 4,090 W. */
    private static final long NO_LIMIT = 2000 * MICROWATTS;

    /**
     * One package's files.
     *
     * @param enabled null unless the limit is switched off
     * @param topMicrowatts the limit as found, or the package's rated power if there is no limit
     */
    record Zone(Attribute limit, @Nullable Attribute enabled, long topMicrowatts) {
        /** Keeps to eighths of a watt, which the register holds exactly. */
        long microwattsAt(int level) {
            long microwatts = topMicrowatts * (FEWEST_TENTHS + level) / 10;
            return microwatts - microwatts % (MICROWATTS / 8);
        }
    }

    static PowerCap discover(Host host) throws IOException {
        Path powercap = host.sysfs().resolve("class/powercap");
        List<Zone> zones = new ArrayList<>();
        double windowSeconds = 0;
        for (Path zone : Sysfs.list(powercap, "intel-rapl:*")) {
            if (Sysfs.hint(zone.resolve("name")).startsWith("package")) {
                String constraint = longTerm(zone);
                zones.add(zone(zone, constraint));
                windowSeconds =
                        Math.max(windowSeconds, Sysfs.number(zone.resolve(constraint + "time_window_us")) / 1e6);
            }
        }
        if (zones.isEmpty()) {
            throw host.lacks(powercap + " has no package zone", "on an Intel processor: sudo modprobe intel_rapl_msr");
        }
        return new PowerCap(zones, windowSeconds);
    }

    /** Returns the prefix of the long-term constraint's files. */
    private static String longTerm(Path zone) throws IOException {
        for (Path name : Sysfs.list(zone, "constraint_*_name")) {
            if (Sysfs.hint(name).equals("long_term")) {
                return name.getFileName().toString().replace("_name", "_");
            }
        }
        throw new Unavailable(zone + " has no long-term limit; AMD processors have none");
    }

    private static Zone zone(Path zone, String constraint) throws IOException {
        Path limit = zone.resolve(constraint + "power_limit_uw");
        long found = Sysfs.readPositive(limit);
        long top = found < NO_LIMIT ? found : Sysfs.number(zone.resolve(constraint + "max_power_uw"));
        if (top < 2 * MICROWATTS || top >= NO_LIMIT) {
            throw new Unavailable(zone + " has neither a limit nor a rated power to take steps from");
        }
        Path enabled = zone.resolve("enabled");
        try {
            return new Zone(new Attribute(limit), Sysfs.number(enabled) == 0 ? new Attribute(enabled) : null, top);
        } catch (IOException e) {
            String zones = "/sys/class/powercap/intel-rapl:*/";
            throw Unavailable.ifDenied(e, Grants.writing(zones + limit.getFileName(), zones + "enabled"));
        }
    }

    @Override
    public Knob.Kind kind() {
        return Knob.Kind.POWER_CAP;
    }

    @Override
    public List<Double> values() {
        return IntStream.range(0, LEVELS)
                .mapToObj(level -> zones.stream()
                                .mapToLong(zone -> zone.microwattsAt(level))
                                .sum()
                        / 1e6)
                .toList();
    }

    @Override
    public List<Attribute> attributes() {
        return zones.stream()
                .flatMap(zone -> Stream.concat(Stream.ofNullable(zone.enabled()), Stream.of(zone.limit())))
                .toList();
    }

    @Override
    public void apply(int level) throws IOException {
        if (level == LEVELS - 1) {
            Attribute.restoreAll(attributes());
            return;
        }
        for (Zone zone : zones) {
            long microwatts = zone.microwattsAt(level);
            zone.limit().set(Long.toString(microwatts));
            // The kernel silently truncates a limit to the processor's unit, and masks one that is too large.
            if (Math.abs(Sysfs.parse(zone.limit().shown()) - microwatts) >= MICROWATTS) {
                throw new IOException(zone.limit().file() + " did not keep " + microwatts);
            }
            Attribute enabled = zone.enabled();
            if (enabled != null) {
                enabled.setExactly("1");
            }
        }
    }
}
