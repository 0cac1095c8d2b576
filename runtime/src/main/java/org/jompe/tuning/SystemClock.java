package org.jompe.tuning;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.jompe.platform.cpu.CpuTime;

/** The JVM's clocks. */
final class SystemClock implements Clock {
    @Override
    public long nanos() {
        return System.nanoTime();
    }

    @Override
    public long threadCpuNanos() {
        return Management.HAS_CPU_CLOCK ? Management.THREADS.getCurrentThreadCpuTime() : -1;
    }

    @Override
    public double machineCpuSeconds() {
        return CpuTime.machineSeconds();
    }

    /** The slowest thing that the first region needs, so it is waited for last. */
    private static final class Management {
        static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
        static final boolean HAS_CPU_CLOCK = THREADS.isCurrentThreadCpuTimeSupported();
    }
}
