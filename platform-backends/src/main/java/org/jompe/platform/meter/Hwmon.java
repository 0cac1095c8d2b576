package org.jompe.platform.meter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Unavailable;

/**
 * Makes a meter of a board's sensors. They overlap, or measure a graphics card or a fan, so they are added up only on
 * a board whose wiring is known, or as the user says.
 */
final class Hwmon {
    /** Some sensors of one chip, by a pattern for their label or their address. */
    private record Rail(String pattern, Domain domain, boolean inTotal) {}

    /** A board is recognised if it has every rail of its total. */
    private record Board(String name, String chip, List<Rail> rails) {}

    private static final List<Board> BOARDS = List.of(
            new Board("AMD sockets", "amd_energy", List.of(total("Esocket\\d+", Domain.PACKAGE))),
            new Board(
                    "Grace",
                    "power_meter",
                    List.of(
                            total("Grace Power Socket \\d+", Domain.PACKAGE),
                            apart("CPU Power Socket \\d+", Domain.CORE),
                            apart("SysIO Power Socket \\d+", Domain.UNCORE),
                            apart("Module Power Socket \\d+", Domain.PLATFORM))),
            // The two clusters, the graphics and the memory.
            new Board(
                    "ODROID",
                    "ina231",
                    List.of(
                            total("0040", Domain.PACKAGE),
                            total("0045", Domain.PACKAGE),
                            total("0044", Domain.PACKAGE),
                            total("0041", Domain.DRAM))),
            new Board("Jetson", "ina3221", List.of(total("VDD_IN|POM_5V_IN|5V_IN", Domain.PLATFORM))),
            new Board("Jetson AGX Orin", "ina3221", supplies("VDD_GPU_SOC", "VDD_CPU_CV", "VIN_SYS_5V0")),
            new Board("Jetson AGX Xavier", "ina3221", supplies("GPU", "CPU", "SOC", "CV", "VDDRQ", "SYS5V")));

    private Hwmon() {}

    /** Makes the meter of the sensors that the user has named, or else of a known board. */
    static HardwareMeter discover(Host host, List<String> chosen) throws IOException {
        List<Sensor> sensors = Sensors.find(host.sysfs());
        if (sensors.isEmpty()) {
            throw noSensor(host);
        }
        try {
            if (!chosen.isEmpty()) {
                return ofChosen(host, sensors, chosen);
            }
            for (Board board : BOARDS) {
                if (board.rails().stream()
                        .allMatch(rail ->
                                !rail.inTotal() || !on(board, rail, sensors).isEmpty())) {
                    return ofBoard(host, sensors, board);
                }
            }
        } catch (IOException e) {
            throw Unavailable.ifDenied(e, "run as root, or let this user read that file with chgrp and chmod g+r");
        }
        throw choose("it is not known which of the board's sensors make a total", sensors);
    }

    private static HardwareMeter ofBoard(Host host, List<Sensor> sensors, Board board) throws IOException {
        Map<Sensor, Rail> wiring = new LinkedHashMap<>();
        board.rails().forEach(rail -> on(board, rail, sensors).forEach(sensor -> wiring.put(sensor, rail)));
        return open(host, board.name(), wiring);
    }

    private static HardwareMeter ofChosen(Host host, List<Sensor> sensors, List<String> names) throws IOException {
        Map<Sensor, Rail> wiring = new LinkedHashMap<>();
        for (String name : names) {
            List<Sensor> named = sensors.stream()
                    .filter(sensor -> sensor.name().equals(name))
                    .toList();
            if (named.isEmpty()) {
                throw choose("there is no sensor " + name, sensors);
            }
            named.forEach(sensor -> wiring.put(sensor, total("", Domain.PLATFORM)));
        }
        return open(host, String.join(" + ", names), wiring);
    }

    private static HardwareMeter open(Host host, String name, Map<Sensor, Rail> wiring) throws IOException {
        requireLive(name, wiring.keySet());
        List<Channel> channels = new ArrayList<>();
        try {
            for (Map.Entry<Sensor, Rail> wire : wiring.entrySet()) {
                Rail rail = wire.getValue();
                channels.add(wire.getKey().open(rail.domain(), rail.inTotal(), host.nanoClock()));
            }
        } catch (IOException e) {
            channels.forEach(Channel::close);
            throw e;
        }
        return new HardwareMeter("hwmon: " + name, true, channels);
    }

    /** One rail may be off, but a running board draws power. */
    private static void requireLive(String name, Set<Sensor> sensors) throws IOException {
        for (Sensor sensor : sensors) {
            PowerSensor.Watts watts = sensor.watts();
            if (watts == null || watts.read() > 0) {
                return;
            }
        }
        throw new Unavailable(name + " shows no power at all, so its sensors do not work");
    }

    private static List<Sensor> on(Board board, Rail rail, List<Sensor> sensors) {
        return sensors.stream()
                .filter(sensor -> sensor.chip().equals(board.chip()))
                .filter(sensor -> sensor.label().matches(rail.pattern())
                        || sensor.address().matches(rail.pattern()))
                .toList();
    }

    private static Unavailable noSensor(Host host) {
        Path odroid = host.sysfs().resolve("bus/i2c/drivers/INA231");
        return Files.isDirectory(odroid)
                ? new Unavailable(
                        "the sensors in " + odroid + " are switched off", "echo 1 | sudo tee " + odroid + "/*-*/enable")
                : host.lacks(host.sysfs().resolve("class/hwmon") + " has no power or energy sensor");
    }

    private static Unavailable choose(String reason, List<Sensor> sensors) {
        String names = sensors.stream().map(Sensor::name).distinct().collect(Collectors.joining(", "));
        return new Unavailable(
                reason, "set JOMPE_METER=hwmon:NAME,NAME... to sensors that do not overlap, out of: " + names);
    }

    private static Rail total(String pattern, Domain domain) {
        return new Rail(pattern, domain, true);
    }

    private static Rail apart(String pattern, Domain domain) {
        return new Rail(pattern, domain, false);
    }

    /** Returns rails that together feed the whole board. */
    private static List<Rail> supplies(String... labels) {
        return Stream.of(labels).map(label -> total(label, Domain.PLATFORM)).toList();
    }
}
