package org.jompe.platform.host;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jompe.platform.os.Libc;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Unavailable;
import org.jspecify.annotations.Nullable;

/** The real scheduler, through JNA, which is loaded when it is first asked whether it is available. */
final class LinuxScheduler implements Scheduler {
    private static final int ATTR_BYTES = 56;
    private static final int FLAGS_OFFSET = 8;
    private static final int MIN_OFFSET = 48;
    private static final int MAX_OFFSET = 52;

    /** Keep the policy, keep its parameters, and change the clamp's maximum. */
    private static final long ONLY_MAX = 0x08 | 0x10 | 0x40;

    /** Makes the thread follow the system's default again. Linux knows it from 5.11. */
    private static final int RESET = -1;

    static final Scheduler INSTANCE = new LinuxScheduler(0);

    /** The kernel's id of the thread; 0 is the calling one. */
    private final int thread;

    private LinuxScheduler(int thread) {
        this.thread = thread;
    }

    @Override
    public Scheduler ofThread(int id) {
        return new LinuxScheduler(id);
    }

    @Override
    public void require() throws IOException {
        if (Loading.FAILURE != null) {
            throw Loading.FAILURE;
        }
    }

    @Override
    public CpuSet affinity() {
        long[] mask = new long[CpuSet.MAX_CPUS / Long.SIZE];
        Libc.sched_getaffinity(thread, mask.length * Long.BYTES, mask);
        return CpuSet.ofMask(mask);
    }

    /** The kernel refuses a set that a changed cpuset has emptied, and has then moved the thread itself. */
    @Override
    public void setAffinity(CpuSet cpus) {
        long[] mask = cpus.mask();
        Libc.sched_setaffinity(thread, mask.length * Long.BYTES, mask);
    }

    @Override
    public @Nullable Clamp clamp() {
        ByteBuffer attr = Libc.structure(ATTR_BYTES);
        // A kernel without clamps leaves their fields at 0.
        return succeeds(Libc.Call.SCHED_GETATTR, attr, ATTR_BYTES) && attr.getInt(MAX_OFFSET) > 0
                ? new Clamp(attr.getInt(MIN_OFFSET), attr.getInt(MAX_OFFSET))
                : null;
    }

    @Override
    public void setMaxUtilisation(int utilisation) {
        if (utilisation != Placement.UNCLAMPED || !trySetMax(RESET)) {
            trySetMax(utilisation);
        }
    }

    private boolean trySetMax(int value) {
        ByteBuffer attr = Libc.structure(ATTR_BYTES).putInt(0, ATTR_BYTES);
        return succeeds(
                Libc.Call.SCHED_SETATTR, attr.putLong(FLAGS_OFFSET, ONLY_MAX).putInt(MAX_OFFSET, value), 0);
    }

    private boolean succeeds(Libc.Call call, ByteBuffer attr, int argument) {
        try {
            return Libc.callOnThread(call, thread, attr, argument) == 0;
        } catch (Unavailable unknownArchitecture) {
            return false;
        }
    }

    private static final class Loading {
        @SuppressWarnings("StaticAssignmentOfThrowable") // Only its message and its steps are used.
        static final @Nullable IOException FAILURE = load();

        private static @Nullable IOException load() {
            try {
                Natives.requireLibc();
                return null;
            } catch (IOException e) {
                return e;
            }
        }
    }
}
