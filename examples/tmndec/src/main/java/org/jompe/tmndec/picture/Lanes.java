package org.jompe.tmndec.picture;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Arithmetic on eight samples at once, each in one byte of a long, the leftmost lowest. */
public final class Lanes {
    /** Times a byte, that byte in every lane. */
    public static final long EACH = 0x0101_0101_0101_0101L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Lanes() {}

    public static long load(byte[] samples, int at) {
        return (long) LONGS.get(samples, at);
    }

    public static void store(byte[] samples, int at, long lanes) {
        LONGS.set(samples, at, lanes);
    }

    /** Loads four samples of a line, and the four below them. */
    static long loadHalves(byte[] samples, int at, int stride) {
        long upper = Integer.toUnsignedLong((int) INTS.get(samples, at));
        return upper | (long) (int) INTS.get(samples, at + stride) << Integer.SIZE;
    }

    static void storeHalves(byte[] samples, int at, int stride, long lanes) {
        INTS.set(samples, at, (int) lanes);
        INTS.set(samples, at + stride, (int) (lanes >>> Integer.SIZE));
    }

    /** {@code (a + b + 1) >> 1} in each lane. */
    public static long average(long a, long b) {
        return (a | b) - (((a ^ b) >>> 1) & (0x7F * EACH));
    }
}
