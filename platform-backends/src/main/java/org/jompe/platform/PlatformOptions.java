package org.jompe.platform;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.MeterChoice;
import org.jompe.platform.simulated.Governor;
import org.jompe.platform.simulated.Model;
import org.jompe.platform.simulated.Simulation;
import org.jompe.platform.simulated.Workload;
import org.jspecify.annotations.Nullable;

/**
 * What a platform is opened with.
 *
 * @param sysfs where /sys is mounted
 * @param estimate the user's own model, or null for the one that fits the processor
 * @param simulation the machine to use instead of the real one, or null
 */
public record PlatformOptions(
        Path sysfs,
        KnobPolicy knobPolicy,
        MeterChoice meter,
        @Nullable Estimate estimate,
        @Nullable Simulation simulation) {

    /**
     * Reads the settings.
     *
     * @throws SettingException if one of them has a bad value
     */
    public static PlatformOptions fromSettings() {
        return new PlatformOptions(
                readSysfs(), Settings.choice("knobs", KnobPolicy.PROCESS), readMeter(), readWatts(), readSimulation());
    }

    /** Returns a fresh view of the real machine. */
    @SuppressWarnings("exports") // For Jompe's own modules.
    public Host host() {
        return new Host(sysfs);
    }

    private static Path readSysfs() {
        Optional<Path> sysfs = Settings.path("sysfs");
        if (sysfs.isPresent() && !Files.isDirectory(sysfs.get())) {
            throw Settings.invalid("sysfs", "the directory where /sys is mounted");
        }
        return sysfs.orElse(Path.of("/sys"));
    }

    private static MeterChoice readMeter() {
        Optional<String> text = Settings.text("meter");
        return text.isEmpty()
                ? MeterChoice.AUTO
                : MeterChoice.parse(text.get())
                        .orElseThrow(() -> Settings.invalid(
                                "meter", "one of: " + String.join(", ", MeterChoice.KEYS) + ", hwmon:NAME,NAME..."));
    }

    private static @Nullable Estimate readWatts() {
        Optional<String> text = Settings.text("watts");
        if (text.isEmpty()) {
            return null;
        }
        double[] watts = Stream.of(items(text.get()))
                .mapToDouble(PlatformOptions::number)
                .toArray();
        if (watts.length != 2 || !(watts[0] >= 0 && watts[1] > watts[0] && Double.isFinite(watts[1]))) {
            throw Settings.invalid("watts", "the idle watts and then the higher, loaded ones, as in 7.5,45 or 7,5;45");
        }
        return Estimate.ofWatts(watts[0], watts[1], Runtime.getRuntime().availableProcessors());
    }

    private static @Nullable Simulation readSimulation() {
        String name = Settings.text("platform").orElse("auto");
        if (name.equalsIgnoreCase("auto")) {
            return null;
        }
        for (Model model : Model.values()) {
            if (name.equalsIgnoreCase("simulated:" + model)) {
                Simulation simulation = new Simulation(model, Workload.ofProcess());
                simulation.setGovernor(Settings.choice("simulated.governor", Governor.PERFORMANCE));
                Settings.text("simulated.boundness").ifPresent(text -> readBoundness(text, simulation));
                return simulation;
            }
        }
        throw Settings.invalid("platform", "one of: auto, simulated:desktop, simulated:mobile");
    }

    private static void readBoundness(String text, Simulation simulation) {
        // Whether 0,1 is one number or two cannot be told.
        if (!text.contains(";") && text.matches("(.*[=,\\s])?0,\\d.*")) {
            throw Settings.invalid("simulated.boundness", "written with decimal points, as in 0.9,blur=0.3");
        }
        for (String item : items(text)) {
            int equals = item.lastIndexOf('=');
            double boundness = number(item.substring(equals + 1));
            try {
                if (equals < 0) {
                    simulation.setCpuBoundness(boundness);
                } else {
                    simulation.setCpuBoundness(item.substring(0, equals).strip(), boundness);
                }
            } catch (IllegalArgumentException e) {
                throw Settings.invalid(
                        "simulated.boundness",
                        "numbers from 0 to 1, each for all regions or for one, as in 0.9,blur=0.3");
            }
        }
    }

    /** Semicolons part the items if there are any, so that numbers may have decimal commas. Otherwise commas do. */
    private static String[] items(String text) {
        return text.split(text.contains(";") ? ";" : ",", -1);
    }

    private static double number(String text) {
        try {
            return Double.parseDouble(text.replace(',', '.'));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
