package org.jompe.tmndec.syntax;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads a picture's bits, most significant first. Past its end they are zeros. */
final class BitReader {
    /** The longest code, an escaped coefficient. */
    static final int LONGEST_CODE = 22;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private CodedPicture picture = new CodedPicture();
    private byte[] bytes = picture.bytes;
    private int position;

    void start(CodedPicture picture) {
        this.picture = picture;
        bytes = picture.bytes;
        position = 0;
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

    int read(CodeTable table) throws StreamException {
        int entry = table.lookUp(window());
        if (entry == CodeTable.INVALID) {
            throw damaged("invalid " + table.name() + " code");
        }
        skip(CodeTable.length(entry));
        return CodeTable.value(entry);
    }

    /** Negative once the reader has passed the end. */
    int remaining() {
        return Byte.SIZE * picture.length - position;
    }

    /** The error for a fault here. One within a code's length of the stream's end is a truncation. */
    StreamException damaged(String cause) {
        return picture.endsStream && remaining() < LONGEST_CODE
                ? picture.truncated()
                : picture.damaged(position / Byte.SIZE, cause);
    }

    StreamException unsupported(String mode) {
        return remaining() < 0 ? damaged("it ends early") : picture.unsupported(mode);
    }
}
