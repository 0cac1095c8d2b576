package org.jompe.platform;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/** The process's CPU clock. */
public final class CpuTime {
    /** The step of {@link #processSeconds()}. */
    static final double TICK_SECONDS = 0.01;

    private static final OperatingSystemMXBean SYSTEM =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    private CpuTime() {}

    /** Returns the CPU time of all the JVM's threads since it started, in steps of 10 ms, or {@code NaN}. */
    public static double processSeconds() {
        long nanos = SYSTEM.getProcessCpuTime();
        return nanos < 0 ? Double.NaN : nanos / 1e9;
    }
}
