package org.jompe.platform;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A processor's identity. On Arm the model is the part number.
 *
 * <p>OSHI knows these numbers too, but it loads native code, which holds up the first region and prints warnings.
 */
record Processor(Vendor vendor, int family, int model, int stepping) {
    enum Vendor {
        INTEL,
        AMD,
        ARM,
        OTHER
    }

    static final Processor UNKNOWN = new Processor(Vendor.OTHER, 0, 0, 0);

    /** Identifies the machine's first processor, from the /proc beside {@code sysfs} if there is one. */
    static Processor identify(Path sysfs) {
        String windowsIdentifier = System.getenv("PROCESSOR_IDENTIFIER");
        Path beside = sysfs.resolveSibling("proc/cpuinfo");
        if (Files.exists(beside)) {
            return fromCpuinfo(beside);
        }
        return windowsIdentifier == null ? fromCpuinfo(Path.of("/proc/cpuinfo")) : fromWindows(windowsIdentifier);
    }

    /** Parses text such as {@code AMD64 Family 25 Model 1 Stepping 1, AuthenticAMD}. */
    static Processor fromWindows(String identifier) {
        Matcher match = Pattern.compile("Family (\\d+) Model (\\d+) Stepping (\\d+), (\\w+)")
                .matcher(identifier);
        return match.find() ? of(match.group(4), match.group(1), match.group(2), match.group(3)) : UNKNOWN;
    }

    private static Processor fromCpuinfo(Path file) {
        Map<String, String> fields = new HashMap<>();
        // The kernel makes up each processor's paragraph on demand, so reading only the first is far quicker.
        try (BufferedReader reader = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            for (String line = reader.readLine(); line != null && !line.isBlank(); line = reader.readLine()) {
                String[] field = line.split(":", 2);
                fields.put(field[0].strip(), field[field.length - 1].strip());
            }
        } catch (IOException e) {
            return UNKNOWN;
        }
        return of(
                fields.getOrDefault("vendor_id", fields.getOrDefault("CPU implementer", "")),
                fields.getOrDefault("cpu family", ""),
                fields.getOrDefault("model", fields.getOrDefault("CPU part", "")),
                fields.getOrDefault("stepping", ""));
    }

    private static Processor of(String vendorId, String family, String model, String stepping) {
        Vendor vendor = switch (vendorId) {
            case "GenuineIntel" -> Vendor.INTEL;
            case "AuthenticAMD" -> Vendor.AMD;
            case "0x41" -> Vendor.ARM;
            default -> Vendor.OTHER;
        };
        return new Processor(vendor, number(family), number(model), number(stepping));
    }

    private static int number(String text) {
        try {
            return Integer.decode(text);
        } catch (NumberFormatException e) {
            return 0; // Absent, or "unknown" as some hypervisors have it.
        }
    }
}
