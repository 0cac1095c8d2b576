package org.jompe.platform.meter;

import org.jompe.platform.host.Processor;

/**
 * Watts per hardware thread, idle and fully loaded, by microarchitecture: medians of the SPECpower_ssj2008 results
 * that Cloud Carbon Footprint collects. They are whole servers' power at the wall.
 */
enum PowerProfile {
    SANDY_BRIDGE("Sandy Bridge", 1.77, 7.92),
    IVY_BRIDGE("Ivy Bridge", 1.39, 5.46),
    HASWELL("Haswell", 0.66, 3.83),
    BROADWELL("Broadwell", 0.53, 3.09),
    SKYLAKE("Skylake", 0.53, 4.14),
    CASCADE_LAKE("Cascade Lake", 0.60, 4.04),
    COFFEE_LAKE("Coffee Lake", 1.05, 5.98),
    ICE_LAKE("Ice Lake", 0.83, 4.06),
    SAPPHIRE_RAPIDS("Sapphire Rapids", 0.95, 4.00),
    EMERALD_RAPIDS("Emerald Rapids", 0.79, 2.91),
    GRANITE_RAPIDS("Granite Rapids", 0.60, 2.69),
    EPYC_1("EPYC 1st Gen", 0.74, 2.32),
    EPYC_2("EPYC 2nd Gen", 0.44, 1.66),
    EPYC_3("EPYC 3rd Gen", 0.42, 1.92),
    EPYC_4("EPYC 4th Gen", 0.38, 1.85),
    EPYC_5("EPYC 5th Gen", 0.22, 1.18),
    NEOVERSE_N1("Neoverse N1", 0.62, 1.92),
    /** The median of each column above. */
    GENERIC("generic", 0.62, 3.09);

    private final String label;
    private final double idleWatts;
    private final double maxWatts;

    PowerProfile(String label, double idleWatts, double maxWatts) {
        this.label = label;
        this.idleWatts = idleWatts;
        this.maxWatts = maxWatts;
    }

    /** Goes by numbers, because hypervisors replace the processor's name. */
    static PowerProfile of(Processor processor) {
        return switch (processor.vendor()) {
            case INTEL -> processor.family() == 6 ? intel(processor.model(), processor.stepping()) : GENERIC;
            case AMD -> amd(processor.family(), processor.model());
            case ARM -> processor.model() == 0xD0C ? NEOVERSE_N1 : GENERIC;
            case OTHER -> GENERIC;
        };
    }

    private static PowerProfile intel(int model, int stepping) {
        return switch (model) {
            case 0x2A, 0x2D -> SANDY_BRIDGE;
            case 0x3A, 0x3E -> IVY_BRIDGE;
            case 0x3C, 0x3F, 0x45, 0x46 -> HASWELL;
            case 0x3D, 0x47, 0x4F, 0x56 -> BROADWELL;
            case 0x4E, 0x5E -> SKYLAKE;
            case 0x55 -> stepping < 5 ? SKYLAKE : CASCADE_LAKE;
            case 0x8E, 0x9E, 0xA5, 0xA6 -> COFFEE_LAKE; // Kaby Lake and Comet Lake have the same core.
            case 0x6A, 0x6C, 0x7D, 0x7E -> ICE_LAKE;
            case 0x8F -> SAPPHIRE_RAPIDS;
            case 0xCF -> EMERALD_RAPIDS;
            case 0xAD, 0xAE -> GRANITE_RAPIDS;
            default -> GENERIC;
        };
    }

    /** Families 17h and 19h each hold two generations of Zen. */
    private static PowerProfile amd(int family, int model) {
        return switch (family) {
            case 0x17 -> model < 0x30 || (model >= 0x50 && model < 0x60) ? EPYC_1 : EPYC_2;
            case 0x19 -> model < 0x10 || (model >= 0x20 && model < 0x60) ? EPYC_3 : EPYC_4;
            case 0x1A -> EPYC_5;
            default -> GENERIC;
        };
    }

    String label() {
        return label;
    }

    double idleWatts() {
        return idleWatts;
    }

    double maxWatts() {
        return maxWatts;
    }
}
