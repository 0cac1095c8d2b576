package org.jompe.platform.host;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Oshi;

/** A processor's identity. On Arm the model is the part number. */
public record Processor(Vendor vendor, int family, int model, int stepping) {
    public enum Vendor {
        INTEL,
        AMD,
        ARM,
        OTHER
    }

    public static final Processor UNKNOWN = new Processor(Vendor.OTHER, 0, 0, 0);

    /** Asks OSHI, which takes long and loads native code. */
    static Processor fromOshi() {
        try {
            List<String> identity = Natives.call(() -> Oshi.processorIdentity());
            return of(identity.get(0), identity.get(1), identity.get(2), identity.get(3));
        } catch (IOException e) {
            return UNKNOWN;
        }
    }

    static Processor fromCpuinfo(Path file) {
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
            case "AuthenticAMD", "HygonGenuine" -> Vendor.AMD;
            case "0x41", "ARM" -> Vendor.ARM;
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
