package org.jompe.tmndec.syntax;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jompe.tmndec.container.CodedPicture;
import org.jompe.tmndec.container.StreamException;

/** Reads a picture's bits, most significant first. Past its end they are zeros. */
final class BitReader {
    /** A start code is so many zeros and a one. Nothing else has as many in a row. */
    private static final int START_CODE_ZEROS = 16;

    static final int WINDOW_BITS = 57;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private byte[] bytes = {};
    private long offset;
    private int length;
    private int position;

    void start(CodedPicture picture, int position) {
        bytes = picture.bytes();
        offset = picture.offset();
        length = Byte.SIZE * picture.length();
        this.position = position;
    }

    int position() {
        return position;
    }

    void seek(int position) {
        this.position = position;
    }

    /** Negative once the reader has passed the end. */
    int remaining() {
        return length - position;
    }

    /** The coming bits, at least 57 of them, at the top of a word. */
    long window() {
        return (long) LONGS.get(bytes, position >>> 3) << (position & 7);
    }

    int peek(int count) {
        return (int) (window() >>> (Long.SIZE - count));
    }

    void skip(int count) {
        position += count;
    }

    int read(int count) {
        int value = peek(count);
        skip(count);
        return value;
    }

    boolean readFlag() {
        return read(1) != 0;
    }

    /** Passes a one that is there to keep zeros from adding up to a start code. */
    void readMarker() throws StreamException {
        require(readFlag(), "a marker bit is missing");
    }

    int read(CodeTable table) throws StreamException {
        int entry = table.lookUp(window());
        if (entry == CodeTable.INVALID) {
            throw damaged("invalid " + table.name() + " code");
        }
        skip(CodeTable.length(entry));
        return CodeTable.value(entry);
    }

    /** Whether a start code comes next, after any zeros that pad it, or else the picture's end. */
    boolean atStartCode() {
        return peek(START_CODE_ZEROS) == 0;
    }

    /** Moves past the next start code, aligned or not, and returns false if there is none. */
    boolean skipPastStartCode() {
        int zeros = 0;
        while (remaining() > 0) {
            int run = Math.min(WINDOW_BITS, Long.numberOfLeadingZeros(window()));
            skip(run);
            zeros += run;
            if (run < WINDOW_BITS) {
                skip(1);
                if (zeros >= START_CODE_ZEROS) {
                    return true;
                }
                zeros = 0;
            }
        }
        return false;
    }

    void require(boolean condition, String otherwise) throws StreamException {
        if (!condition) {
            throw damaged(otherwise);
        }
    }

    /** The error for a fault here. One that is found at the picture's end is put down to that. */
    StreamException damaged(String cause) {
        long at = offset + Math.min(position, length) / Byte.SIZE;
        boolean cut = remaining() < START_CODE_ZEROS;
        return new StreamException((cut ? "is truncated at byte " + at : "is damaged at byte " + at + ": " + cause));
    }
}
