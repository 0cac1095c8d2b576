package org.jompe.platform.meter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Oshi;
import org.jompe.platform.os.Sysfs;
import org.jompe.platform.os.Unavailable;

/** The whole machine's power, for as long as it runs on its batteries. */
final class Battery {
    /** ACPI keeps an answer for a second. Firmware may refresh it far more slowly, which the sensor then learns. */
    private static final double PERIOD_SECONDS = 1;

    /** Asks what each battery delivers, which is 0 unless it is discharging. */
    interface Batteries {
        List<Double> watts() throws IOException;
    }

    private Battery() {}

    /** Linux's files are read directly, because OSHI would look in /sys whatever {@code JOMPE_SYSFS} says. */
    static HardwareMeter discover(Host host) throws IOException {
        if (!Natives.isLinux()) {
            return of("battery", () -> Natives.call(() -> Oshi.batteryWatts()), host.nanoClock());
        }
        // A mouse's battery has the scope "Device".
        List<Path> supplies = Sysfs.list(host.sysfs().resolve("class/power_supply"), "*").stream()
                .filter(supply -> Sysfs.hint(supply.resolve("type")).equals("Battery"))
                .filter(supply -> !Sysfs.hint(supply.resolve("scope")).equals("Device"))
                .toList();
        String name =
                supplies.stream().map(supply -> supply.getFileName().toString()).collect(Collectors.joining(" + "));
        return of(name, () -> watts(supplies), host.nanoClock());
    }

    static HardwareMeter of(String name, Batteries batteries, LongSupplier nanoClock) throws IOException {
        Part part = new Part(name, Domain.PLATFORM, true);
        var sensor = new PowerSensor(part, () -> total(batteries.watts()), PERIOD_SECONDS, true, nanoClock);
        return new HardwareMeter("battery", true, List.of(sensor));
    }

    private static double total(List<Double> watts) throws Unavailable {
        if (watts.isEmpty()) {
            throw new Unavailable("there is no battery");
        }
        double total = watts.stream().mapToDouble(Double::doubleValue).sum();
        if (!(total > 0)) {
            throw new Unavailable("no battery reports that it is discharging", "unplug the charger");
        }
        return total;
    }

    private static List<Double> watts(List<Path> supplies) throws IOException {
        List<Double> watts = new ArrayList<>();
        for (Path supply : supplies) {
            // The kernel's documentation makes a discharge negative, and ACPI positive.
            watts.add(Sysfs.hint(supply.resolve("status")).equals("Discharging") ? Math.abs(rate(supply)) : 0);
        }
        return watts;
    }

    private static double rate(Path supply) throws IOException {
        Path microwatts = supply.resolve("power_now");
        return Files.exists(microwatts)
                ? Sysfs.readReal(microwatts) / 1e6
                : Sysfs.readReal(supply.resolve("current_now")) * Sysfs.readReal(supply.resolve("voltage_now")) / 1e12;
    }
}
