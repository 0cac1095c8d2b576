package org.jompe.lowered;

import java.lang.reflect.Array;
import org.jompe.tuning.Values;

/**
 * The params of a {@link RegionExecution}, in each of Java's types. They are numbered from 0 in the order given. The second
 * argument of {@code value} only selects the type.
 */
public abstract sealed class RegionParams permits RegionExecution {
    RegionParams() {}

    /** Returns the values of all the params: the same object for as long as the configuration is the same. */
    @SuppressWarnings("exports") // For the embedding API, which is in this module.
    public abstract Values values();

    /** Returns the value of a {@code byte} param. */
    public byte value(int param, byte witness) {
        return (byte) values().whole(param, Byte.MIN_VALUE, Byte.MAX_VALUE, "byte");
    }

    /** Returns the value of a {@code short} param. */
    public short value(int param, short witness) {
        return (short) values().whole(param, Short.MIN_VALUE, Short.MAX_VALUE, "short");
    }

    /** Returns the value of a {@code char} param. */
    public char value(int param, char witness) {
        return (char) values().whole(param, Character.MIN_VALUE, Character.MAX_VALUE, "char");
    }

    /** Returns the value of a {@code int} param. */
    public int value(int param, int witness) {
        return (int) values().whole(param, Integer.MIN_VALUE, Integer.MAX_VALUE, "int");
    }

    /** Returns the value of a {@code long} param. */
    public long value(int param, long witness) {
        return values().whole(param, Long.MIN_VALUE, Long.MAX_VALUE, "long");
    }

    /** Returns the value of a {@code float} param. */
    public float value(int param, float witness) {
        return (float) values().real(param);
    }

    /** Returns the value of a {@code double} param. */
    public double value(int param, double witness) {
        return values().real(param);
    }

    /** Returns the chosen element. */
    public boolean choice(int param, boolean[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public byte choice(int param, byte[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public short choice(int param, short[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public char choice(int param, char[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public int choice(int param, int[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public long choice(int param, long[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public float choice(int param, float[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public double choice(int param, double[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    /** Returns the chosen element. */
    public <T> T choice(int param, T[] elements) {
        return elements[chosenIndex(param, elements, elements.length)];
    }

    private int chosenIndex(int param, Object elements, int length) {
        Values values = values();
        int index = values.index(param, length);
        if (!values.isShown(param)) {
            values.show(param, Array.get(elements, index));
        }
        return index;
    }
}
