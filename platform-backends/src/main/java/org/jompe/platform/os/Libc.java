package org.jompe.platform.os;

import com.sun.jna.Native;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Linux's system calls, mapped directly so that each costs well under a microsecond. Call {@link Natives#requireLibc}
 * first. A result below 0 is a failure, which {@link #errno} explains.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer comes from structure().
public final class Libc {
    public static final int EPERM = 1;
    public static final int EACCES = 13;

    /** The calls for which the C library has no function. */
    public enum Call {
        PERF_EVENT_OPEN(298, 241),
        SCHED_SETATTR(314, 274),
        SCHED_GETATTR(315, 275);

        private final int onX86;
        private final int onNewerArchitectures;

        Call(int onX86, int onNewerArchitectures) {
            this.onX86 = onX86;
            this.onNewerArchitectures = onNewerArchitectures;
        }

        private long number() throws Unavailable {
            String architecture = System.getProperty("os.arch", "");
            return switch (architecture) {
                case "amd64" -> onX86;
                case "aarch64", "riscv64" -> onNewerArchitectures;
                default -> throw new Unavailable("the system call is not known on " + architecture);
            };
        }
    }

    private static boolean registered;

    private Libc() {}

    static synchronized void register() {
        if (!registered) {
            Native.register(Libc.class, "c");
            registered = true;
        }
    }

    /** Makes a call whose first argument is a structure. */
    public static long call(Call call, ByteBuffer structure, long b, long c, long d, long e) throws Unavailable {
        return syscall(call.number(), structure.array(), b, c, d, e);
    }

    /** Makes a call about a thread, or with 0 the calling one, whose second argument is a structure. */
    public static long callOnThread(Call call, int thread, ByteBuffer structure, long c) throws Unavailable {
        return syscall(call.number(), thread, structure.array(), c, 0);
    }

    /** Returns a zeroed structure. */
    public static ByteBuffer structure(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    }

    /** Returns the error of the calling thread's last call. */
    public static int errno() {
        return Native.getLastError();
    }

    public static native String strerror(int errno);

    public static native int read(int descriptor, long[] buffer, int bytes);

    public static native int close(int descriptor);

    public static native int sched_getaffinity(int thread, int bytes, long[] mask);

    public static native int sched_setaffinity(int thread, int bytes, long[] mask);

    private static native long syscall(long number, byte[] a, long b, long c, long d, long e);

    private static native long syscall(long number, long a, byte[] b, long c, long d);
}
