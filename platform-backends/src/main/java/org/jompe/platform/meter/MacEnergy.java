package org.jompe.platform.meter;

import com.sun.jna.Native;
import java.io.IOException;
import java.util.List;
import java.util.function.LongSupplier;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Unavailable;

/** The energy that macOS charges this process for its time on the cores. Only Apple's own processors count it. */
final class MacEnergy implements Register {
    private static final int RUSAGE_INFO_V6 = 6;
    private static final int RUSAGE_WORDS = 464 / Long.BYTES;
    private static final int NANOJOULES_WORD = 336 / Long.BYTES;

    /** Assumed: the count is brought up to date when the scheduler looks at a thread, once a quantum at least. */
    private static final double TICK_SECONDS = 0.01;

    /** The shape of {@code proc_pid_rusage}. */
    interface Rusage {
        int fill(int pid, int flavour, long[] info);
    }

    private final Rusage rusage;
    private final int pid = (int) ProcessHandle.current().pid();
    private final long[] info = new long[RUSAGE_WORDS];

    private MacEnergy(Rusage rusage) {
        this.rusage = rusage;
    }

    static HardwareMeter discover(Host host) throws IOException {
        if (!Natives.isMacOs()) {
            throw new Unavailable("it needs macOS, and this is " + Natives.osName());
        }
        return of(Natives.call(() -> Libproc.load()), host.nanoClock());
    }

    static HardwareMeter of(Rusage rusage, LongSupplier nanoClock) throws IOException {
        Part part = new Part("ri_energy_nj", Domain.CORE, true);
        var scale = new EnergyCounter.Scale(1e9, Long.MAX_VALUE, TICK_SECONDS);
        return new HardwareMeter(
                "macOS: cores", false, List.of(new EnergyCounter(part, new MacEnergy(rusage), scale, nanoClock)));
    }

    @Override
    public String place() {
        return "the energy count of proc_pid_rusage";
    }

    @Override
    public long read() throws IOException {
        if (rusage.fill(pid, RUSAGE_INFO_V6, info) != 0 || info[NANOJOULES_WORD] <= 0) {
            throw new Unavailable(
                    "this Mac does not count a process's energy, which takes Apple silicon and a recent macOS");
        }
        return info[NANOJOULES_WORD];
    }

    private static final class Libproc {
        static Rusage load() {
            Native.register(Libproc.class, "System");
            return Libproc::proc_pid_rusage;
        }

        static native int proc_pid_rusage(int pid, int flavour, long[] info);
    }
}
