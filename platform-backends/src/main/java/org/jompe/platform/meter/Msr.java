package org.jompe.platform.meter;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jompe.platform.host.Host;
import org.jompe.platform.host.Processor;
import org.jompe.platform.os.Unavailable;

/** RAPL straight from the model-specific registers. Each is tried, so a model that is not listed here works too. */
final class Msr {
    private static final long INTEL_UNITS = 0x606;
    private static final Map<Domain, Long> INTEL = Map.of(
            Domain.PACKAGE, 0x611L,
            Domain.DRAM, 0x619L,
            Domain.CORE, 0x639L,
            Domain.UNCORE, 0x641L,
            Domain.PLATFORM, 0x64DL);

    private static final long AMD_UNITS = 0xC0010299L;

    /** AMD's core register is left out: it counts a single core. */
    private static final Map<Domain, Long> AMD = Map.of(Domain.PACKAGE, 0xC001029BL);

    /** Servers from Haswell to Ice Lake, and Xeon Phi, count DRAM in 2^-16 J whatever the units say. */
    private static final Set<Integer> FIXED_DRAM_UNIT = Set.of(0x3F, 0x4F, 0x55, 0x56, 0x57, 0x6A, 0x6C, 0x85);

    /** Sapphire Rapids and Emerald Rapids count the platform in joules. */
    private static final Set<Integer> FIXED_PLATFORM_UNIT = Set.of(0x8F, 0xCF);

    /** On Silvermont and Airmont the unit is 2^n microjoules, not 2^-n joules. */
    private static final Set<Integer> RISING_UNIT = Set.of(0x37, 0x4A, 0x4C, 0x5A);

    private static final long RANGE = 1L << Integer.SIZE;

    private Msr() {}

    static HardwareMeter discover(Host host) throws IOException {
        Processor.Vendor vendor = host.processor().vendor();
        Path first = device(host, host.topology().cpus().get(0).number());
        if (!Files.exists(first) || (vendor != Processor.Vendor.INTEL && vendor != Processor.Vendor.AMD)) {
            throw Rapl.absent(host, "there is no " + first, "msr");
        }
        Map<Domain, Long> addresses = vendor == Processor.Vendor.INTEL ? INTEL : AMD;
        long units = vendor == Processor.Vendor.INTEL ? INTEL_UNITS : AMD_UNITS;
        Map<Domain, List<Integer>> readers = new EnumMap<>(Domain.class);
        for (Domain domain : addresses.keySet()) {
            readers.put(domain, Rapl.readers(host, host.topology().online(), domain));
        }
        return Rapl.meter("MSR RAPL", readers, (domain, cpu) -> {
            Path device = device(host, cpu);
            long address = Objects.requireNonNull(addresses.get(domain));
            if (readOnce(device, address) == 0) {
                throw new IOException(device + " counts no energy, as is common in virtual machines");
            }
            int exponent = (int) (readOnce(device, units) >> 8) & 0x1F;
            var scale = new EnergyCounter.Scale(
                    unitsPerJoule(host.processor(), domain, exponent), RANGE, EnergyCounter.RAPL_TICK_SECONDS);
            Part part = Rapl.part(domain.name().toLowerCase(Locale.ROOT) + " MSR of CPU " + cpu, domain);
            return new EnergyCounter(part, new LowHalf(device, address), scale, host.nanoClock());
        });
    }

    private static double unitsPerJoule(Processor processor, Domain domain, int exponent) {
        int model = processor.vendor() == Processor.Vendor.INTEL && processor.family() == 6 ? processor.model() : 0;
        if (domain == Domain.DRAM && FIXED_DRAM_UNIT.contains(model)) {
            return 1 << 16;
        }
        if (domain == Domain.PLATFORM && FIXED_PLATFORM_UNIT.contains(model)) {
            return 1;
        }
        return RISING_UNIT.contains(model) ? Math.scalb(1e6, -exponent) : Math.scalb(1.0, exponent);
    }

    private static Path device(Host host, int cpu) {
        return host.sysfs().resolveSibling("dev/cpu/" + cpu + "/msr");
    }

    private static long readOnce(Path device, long address) throws IOException {
        Register register = new LowHalf(device, address);
        try {
            return register.read();
        } finally {
            register.close();
        }
    }

    /** The low 32 bits of a register. The device is a file in which a register's address is its offset. */
    private static final class LowHalf implements Register {
        private final Path device;
        private final long address;
        private final RandomAccessFile file;
        private final byte[] bytes = new byte[Long.BYTES];
        private final ByteBuffer value = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);

        LowHalf(Path device, long address) throws IOException {
            this.device = device;
            this.address = address;
            try {
                file = CounterFile.open(device);
            } catch (IOException e) {
                throw new Unavailable(
                        e.getMessage(), "run as root: the kernel asks for CAP_SYS_RAWIO whatever the file's mode");
            }
        }

        @Override
        public String place() {
            return "register 0x" + Long.toHexString(address) + " of " + device;
        }

        @Override
        public long read() throws IOException {
            try {
                file.seek(address);
                file.readFully(bytes);
            } catch (IOException e) {
                throw new IOException("cannot read " + place(), e);
            }
            return Integer.toUnsignedLong(value.getInt(0));
        }

        @Override
        public void close() {
            CounterFile.close(file);
        }
    }
}
