package org.jompe.lowered;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** The first values of private variables, by overloads, as the translator knows no types. */
public final class OmpPrivates {
    private OmpPrivates() {}

    /** Returns a {@code firstprivate} reference's value: a copy of an array, rows and all, or else the reference. */
    @SuppressWarnings("unchecked")
    public static <T extends @Nullable Object> T copy(T original) {
        if (original == null || !original.getClass().isArray()) {
            return original;
        }
        Class<?> elementType = original.getClass().getComponentType();
        int length = Array.getLength(original);
        Object copy = Array.newInstance(elementType, length);
        System.arraycopy(original, 0, copy, 0, length);
        if (elementType.isArray()) {
            Object[] rows = (Object[]) copy;
            for (int row = 0; row < length; row++) {
                rows[row] = copy(rows[row]);
            }
        }
        return (T) copy;
    }

    public static boolean copy(boolean original) {
        return original;
    }

    public static byte copy(byte original) {
        return original;
    }

    public static short copy(short original) {
        return original;
    }

    public static char copy(char original) {
        return original;
    }

    public static int copy(int original) {
        return original;
    }

    public static long copy(long original) {
        return original;
    }

    public static float copy(float original) {
        return original;
    }

    public static double copy(double original) {
        return original;
    }
}
