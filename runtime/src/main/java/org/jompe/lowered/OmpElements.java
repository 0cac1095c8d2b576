package org.jompe.lowered;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/** Indexed access to whatever an enhanced {@code for} can run over, by overloads, as the translator knows no types. */
public final class OmpElements {
    private OmpElements() {}

    /** Returns the elements as a list with fast access by index, which is a snapshot unless they already are one. */
    public static <T> List<T> of(Iterable<T> elements) {
        if (elements instanceof List<T> list && list instanceof RandomAccess) {
            return list;
        }
        List<T> snapshot = new ArrayList<>();
        for (T element : elements) {
            snapshot.add(element);
        }
        return snapshot;
    }

    public static <T> T[] of(T[] array) {
        return array;
    }

    public static boolean[] of(boolean[] array) {
        return array;
    }

    public static byte[] of(byte[] array) {
        return array;
    }

    public static short[] of(short[] array) {
        return array;
    }

    public static char[] of(char[] array) {
        return array;
    }

    public static int[] of(int[] array) {
        return array;
    }

    public static long[] of(long[] array) {
        return array;
    }

    public static float[] of(float[] array) {
        return array;
    }

    public static double[] of(double[] array) {
        return array;
    }

    /** Returns the values of a boolean {@code param}. */
    public static boolean[] valuesLike(boolean witness) {
        return new boolean[] {false, true};
    }

    /** Returns the values of an enum {@code param} whose type the translator cannot see. */
    public static <E extends Enum<E>> E[] valuesLike(E witness) {
        return witness.getDeclaringClass().getEnumConstants();
    }

    /** Returns the length of something that {@code of} returned. */
    public static int count(Object elements) {
        return elements instanceof List<?> list ? list.size() : Array.getLength(elements);
    }

    public static <T> T at(List<T> list, int index) {
        return list.get(index);
    }

    public static <T> T at(T[] array, int index) {
        return array[index];
    }

    public static boolean at(boolean[] array, int index) {
        return array[index];
    }

    public static byte at(byte[] array, int index) {
        return array[index];
    }

    public static short at(short[] array, int index) {
        return array[index];
    }

    public static char at(char[] array, int index) {
        return array[index];
    }

    public static int at(int[] array, int index) {
        return array[index];
    }

    public static long at(long[] array, int index) {
        return array[index];
    }

    public static float at(float[] array, int index) {
        return array[index];
    }

    public static double at(double[] array, int index) {
        return array[index];
    }
}
