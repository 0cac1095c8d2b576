package org.jompe.platform.host;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The kernel's settings of the calling thread. Unless it is available, call only {@link #require}. */
public interface Scheduler {
    /** The range within which the kernel holds a thread's utilisation. */
    record Clamp(int min, int max) {}

    /** Returns whether threads can be placed. */
    default boolean isAvailable() {
        try {
            require();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Throws the reason why threads cannot be placed, if there is one. */
    void require() throws IOException;

    /** Returns the settings of another thread of this process, by the kernel's id. */
    Scheduler ofThread(int id);

    /** Returns the CPUs that the thread may run on; none if the kernel does not say. */
    CpuSet affinity();

    void setAffinity(CpuSet cpus);

    /** Returns the thread's clamp, or null if the kernel has none. */
    @Nullable
    Clamp clamp();

    void setMaxUtilisation(int utilisation);
}
