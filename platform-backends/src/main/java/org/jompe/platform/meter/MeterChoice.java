package org.jompe.platform.meter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.LazyBackend;

/**
 * Which meters may be used: the setting {@code JOMPE_METER}.
 *
 * @param key one of {@link #KEYS}
 * @param sensors for hwmon, the sensors to add up; none to recognise the board
 */
public record MeterChoice(String key, List<String> sensors) {
    /** The best meter that works. */
    public static final MeterChoice AUTO = new MeterChoice("auto", List.of());

    /** The words that choose. */
    public static final List<String> KEYS =
            List.of("auto", "powercap", "perf", "msr", "hwmon", "macos", "battery", "estimate");

    /** Reads a key in any letter case, or {@code hwmon:NAME,NAME}. */
    public static Optional<MeterChoice> parse(String text) {
        String[] words = text.split(":", 2);
        String key = words[0].toLowerCase(Locale.ROOT);
        if (words.length == 1) {
            return KEYS.contains(key) ? Optional.of(new MeterChoice(key, List.of())) : Optional.empty();
        }
        List<String> sensors =
                Stream.of(words[1].split(",", -1)).map(String::strip).toList();
        return key.equals("hwmon") && !sensors.contains("")
                ? Optional.of(new MeterChoice(key, sensors))
                : Optional.empty();
    }

    /** Returns the meters to try, best first. None has been looked for yet. */
    @SuppressWarnings("exports") // For Jompe's own modules.
    public List<LazyBackend<HardwareMeter>> on(Host host) {
        Map<String, LazyBackend<HardwareMeter>> ranked = new LinkedHashMap<>();
        ranked.put("powercap", new LazyBackend<>("powercap RAPL", () -> Powercap.discover(host)));
        ranked.put("perf", new LazyBackend<>("perf RAPL", () -> PowerPmu.discover(host)));
        ranked.put("msr", new LazyBackend<>("MSR RAPL", () -> Msr.discover(host)));
        ranked.put("hwmon", new LazyBackend<>("hwmon", () -> Hwmon.discover(host, sensors)));
        ranked.put("macos", new LazyBackend<>("macOS process energy", () -> MacEnergy.discover(host)));
        ranked.put("battery", new LazyBackend<>("battery", () -> Battery.discover(host)));
        ranked.keySet().removeIf(candidate -> !key.equals(AUTO.key) && !candidate.equals(key));
        return List.copyOf(ranked.values());
    }
}
