package org.jompe.lowered;

import java.util.Arrays;
import java.util.Locale;

/**
 * The types that can be reduced. A value of any of them travels in a {@code long}: a whole number as itself, a boolean
 * as 0 or 1, and a floating-point number as the bits of a {@code double}.
 */
enum Primitive {
    BOOLEAN(0, 1),
    BYTE(Byte.MIN_VALUE, Byte.MAX_VALUE),
    SHORT(Short.MIN_VALUE, Short.MAX_VALUE),
    CHAR(Character.MIN_VALUE, Character.MAX_VALUE),
    INT(Integer.MIN_VALUE, Integer.MAX_VALUE),
    LONG(Long.MIN_VALUE, Long.MAX_VALUE),
    FLOAT(bits(Double.NEGATIVE_INFINITY), bits(Double.POSITIVE_INFINITY)),
    DOUBLE(bits(Double.NEGATIVE_INFINITY), bits(Double.POSITIVE_INFINITY));

    final long least;
    final long greatest;

    Primitive(long least, long greatest) {
        this.least = least;
        this.greatest = greatest;
    }

    static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    static Primitive ofElements(Object array) {
        Class<?> element = array.getClass().getComponentType();
        while (element != null && element.isArray()) {
            element = element.getComponentType();
        }
        if (element == null || !element.isPrimitive()) {
            throw new IllegalArgumentException("reduction takes a primitive or an array of primitives, not a "
                    + array.getClass().getSimpleName());
        }
        return valueOf(element.getName().toUpperCase(Locale.ROOT));
    }

    boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    void fill(Object array, long value) {
        switch (this) {
            case BOOLEAN -> Arrays.fill((boolean[]) array, value != 0);
            case BYTE -> Arrays.fill((byte[]) array, (byte) value);
            case SHORT -> Arrays.fill((short[]) array, (short) value);
            case CHAR -> Arrays.fill((char[]) array, (char) value);
            case INT -> Arrays.fill((int[]) array, (int) value);
            case LONG -> Arrays.fill((long[]) array, value);
            case FLOAT -> Arrays.fill((float[]) array, (float) Double.longBitsToDouble(value));
            case DOUBLE -> Arrays.fill((double[]) array, Double.longBitsToDouble(value));
        }
    }

    long get(Object array, int index) {
        return switch (this) {
            case BOOLEAN -> ((boolean[]) array)[index] ? 1 : 0;
            case BYTE -> ((byte[]) array)[index];
            case SHORT -> ((short[]) array)[index];
            case CHAR -> ((char[]) array)[index];
            case INT -> ((int[]) array)[index];
            case LONG -> ((long[]) array)[index];
            case FLOAT -> bits(((float[]) array)[index]);
            case DOUBLE -> bits(((double[]) array)[index]);
        };
    }

    void set(Object array, int index, long value) {
        switch (this) {
            case BOOLEAN -> ((boolean[]) array)[index] = value != 0;
            case BYTE -> ((byte[]) array)[index] = (byte) value;
            case SHORT -> ((short[]) array)[index] = (short) value;
            case CHAR -> ((char[]) array)[index] = (char) value;
            case INT -> ((int[]) array)[index] = (int) value;
            case LONG -> ((long[]) array)[index] = value;
            case FLOAT -> ((float[]) array)[index] = (float) Double.longBitsToDouble(value);
            case DOUBLE -> ((double[]) array)[index] = Double.longBitsToDouble(value);
        }
    }
}
