package org.jompe.tuning;

/** The clocks that executions are measured with. */
public interface Clock {
    /** Returns the time since an arbitrary origin. */
    long nanos();

    /** Returns the calling thread's CPU time, or -1 if it has no such clock, as a virtual thread has not. */
    long threadCpuNanos();

    /** Returns the CPU time of all the machine's processes since an arbitrary origin, or NaN. */
    double machineCpuSeconds();
}
