package org.jompe.tuning;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The clocks that executions are measured with. */
public interface Clock {
    /** Returns the time since an arbitrary origin. */
    long nanos();

    /** Returns the calling thread's CPU time, or -1 if it has no such clock, as a virtual thread has not. */
    long threadCpuNanos();

    /** Returns the JVM's clocks. */
    static Clock system() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        boolean hasCpuClock = threads.isCurrentThreadCpuTimeSupported();
        return new Clock() {
            @Override
            public long nanos() {
                return System.nanoTime();
            }

            @Override
            public long threadCpuNanos() {
                return hasCpuClock ? threads.getCurrentThreadCpuTime() : -1;
            }
        };
    }
}
