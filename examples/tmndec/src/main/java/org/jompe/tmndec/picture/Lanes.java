package org.jompe.tmndec.picture;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Arithmetic on eight samples at once, each in one byte of a long, the leftmost lowest. */
public final class Lanes {
    /** Times a byte, that byte in every lane. */
    public static final long EACH = 0x0101_0101_0101_0101L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Lanes() {}

    public static long load(byte[] samples, int at) {
        return (long) LONGS.get(samples, at);
    }

    public static void store(byte[] samples, int at, long lanes) {
        LONGS.set(samples, at, lanes);
    }

    /** {@code (a + b + 1) >> 1} in each lane. */
    public static long average(long a, long b) {
        return (a | b) - (((a ^ b) >>> 1) & (0x7F * EACH));
    }
}
