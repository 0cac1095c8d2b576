package org.jompe.lowered;

import org.jspecify.annotations.Nullable;

/** Holds a variable that lambdas have to write: a shared local, or one thread's copy of a field. */
public final class OmpCell {
    private OmpCell() {}

    public static OfBoolean of(boolean value) {
        return new OfBoolean(value);
    }

    public static OfByte of(byte value) {
        return new OfByte(value);
    }

    public static OfShort of(short value) {
        return new OfShort(value);
    }

    public static OfChar of(char value) {
        return new OfChar(value);
    }

    public static OfInt of(int value) {
        return new OfInt(value);
    }

    public static OfLong of(long value) {
        return new OfLong(value);
    }

    public static OfFloat of(float value) {
        return new OfFloat(value);
    }

    public static OfDouble of(double value) {
        return new OfDouble(value);
    }

    public static <T> OfObject<T> of(T value) {
        return new OfObject<>(value);
    }

    /** Returns a cell with no value yet, of the type of a witness that is always null. */
    @SuppressWarnings("NullAway")
    public static <T> OfObject<T> like(@Nullable OfObject<T> witness) {
        return new OfObject<>(null);
    }

    public static OfBoolean like(@Nullable OfBoolean witness) {
        return new OfBoolean(false);
    }

    public static OfByte like(@Nullable OfByte witness) {
        return new OfByte((byte) 0);
    }

    public static OfShort like(@Nullable OfShort witness) {
        return new OfShort((short) 0);
    }

    public static OfChar like(@Nullable OfChar witness) {
        return new OfChar('\0');
    }

    public static OfInt like(@Nullable OfInt witness) {
        return new OfInt(0);
    }

    public static OfLong like(@Nullable OfLong witness) {
        return new OfLong(0);
    }

    public static OfFloat like(@Nullable OfFloat witness) {
        return new OfFloat(0);
    }

    public static OfDouble like(@Nullable OfDouble witness) {
        return new OfDouble(0);
    }

    public static final class OfBoolean {
        public boolean value;

        OfBoolean(boolean value) {
            this.value = value;
        }
    }

    public static final class OfByte {
        public byte value;

        OfByte(byte value) {
            this.value = value;
        }
    }

    public static final class OfShort {
        public short value;

        OfShort(short value) {
            this.value = value;
        }
    }

    public static final class OfChar {
        public char value;

        OfChar(char value) {
            this.value = value;
        }
    }

    public static final class OfInt {
        public int value;

        OfInt(int value) {
            this.value = value;
        }
    }

    public static final class OfLong {
        public long value;

        OfLong(long value) {
            this.value = value;
        }
    }

    public static final class OfFloat {
        public float value;

        OfFloat(float value) {
            this.value = value;
        }
    }

    public static final class OfDouble {
        public double value;

        OfDouble(double value) {
            this.value = value;
        }
    }

    public static final class OfObject<T> {
        public T value;

        OfObject(T value) {
            this.value = value;
        }
    }
}
