package org.jompe.lowered;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Volatile reads and compare-and-sets of array elements for {@code atomic}, by overloads, as the translator knows no types. */
public final class OmpAtomic {
    private static final VarHandle BOOLEANS = MethodHandles.arrayElementVarHandle(boolean[].class);
    private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
    private static final VarHandle SHORTS = MethodHandles.arrayElementVarHandle(short[].class);
    private static final VarHandle CHARS = MethodHandles.arrayElementVarHandle(char[].class);
    private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    private static final VarHandle FLOATS = MethodHandles.arrayElementVarHandle(float[].class);
    private static final VarHandle DOUBLES = MethodHandles.arrayElementVarHandle(double[].class);
    private static final VarHandle OBJECTS = MethodHandles.arrayElementVarHandle(Object[].class);

    private OmpAtomic() {}

    public static boolean get(boolean[] array, int index) {
        return (boolean) BOOLEANS.getVolatile(array, index);
    }

    public static boolean replace(boolean[] array, int index, boolean expected, boolean value) {
        return BOOLEANS.compareAndSet(array, index, expected, value);
    }

    public static byte get(byte[] array, int index) {
        return (byte) BYTES.getVolatile(array, index);
    }

    public static boolean replace(byte[] array, int index, byte expected, byte value) {
        return BYTES.compareAndSet(array, index, expected, value);
    }

    public static short get(short[] array, int index) {
        return (short) SHORTS.getVolatile(array, index);
    }

    public static boolean replace(short[] array, int index, short expected, short value) {
        return SHORTS.compareAndSet(array, index, expected, value);
    }

    public static char get(char[] array, int index) {
        return (char) CHARS.getVolatile(array, index);
    }

    public static boolean replace(char[] array, int index, char expected, char value) {
        return CHARS.compareAndSet(array, index, expected, value);
    }

    public static int get(int[] array, int index) {
        return (int) INTS.getVolatile(array, index);
    }

    public static boolean replace(int[] array, int index, int expected, int value) {
        return INTS.compareAndSet(array, index, expected, value);
    }

    public static long get(long[] array, int index) {
        return (long) LONGS.getVolatile(array, index);
    }

    public static boolean replace(long[] array, int index, long expected, long value) {
        return LONGS.compareAndSet(array, index, expected, value);
    }

    public static float get(float[] array, int index) {
        return (float) FLOATS.getVolatile(array, index);
    }

    public static boolean replace(float[] array, int index, float expected, float value) {
        return FLOATS.compareAndSet(array, index, expected, value);
    }

    public static double get(double[] array, int index) {
        return (double) DOUBLES.getVolatile(array, index);
    }

    public static boolean replace(double[] array, int index, double expected, double value) {
        return DOUBLES.compareAndSet(array, index, expected, value);
    }

    @SuppressWarnings("unchecked")
    public static <T> T get(T[] array, int index) {
        return (T) OBJECTS.getVolatile(array, index);
    }

    public static <T> boolean replace(T[] array, int index, T expected, T value) {
        return OBJECTS.compareAndSet(array, index, expected, value);
    }
}
