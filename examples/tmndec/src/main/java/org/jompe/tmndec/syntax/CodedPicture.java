package org.jompe.tmndec.syntax;

import java.util.Arrays;

/** The bytes of one picture, from its start code to the next. Its buffer is reused from picture to picture. */
public final class CodedPicture {
    /** Zeros after the data. No code is all zeros, so a parser that overruns fails before it leaves the array. */
    private static final int PADDING = 32;

    byte[] bytes = new byte[PADDING];
    int length;
    boolean endsStream;
    private long number;
    private long offset;

    /** Empties the buffer for the picture with this number, from 1, at this offset in the stream. */
    void begin(long number, long offset) {
        this.number = number;
        this.offset = offset;
        length = 0;
    }

    void append(byte[] source, int from, int to) {
        int end = length + to - from;
        if (end + PADDING > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * end + PADDING);
        }
        System.arraycopy(source, from, bytes, length, to - from);
        Arrays.fill(bytes, end, end + PADDING, (byte) 0);
        length = end;
    }

    /** When the picture is shown, in ticks of the picture clock modulo 256: the eight bits after the start code. */
    public int temporalReference() {
        return (bytes[2] & 0x03) << 6 | (bytes[3] & 0xFF) >> 2;
    }

    /** Says that this picture breaks the syntax at a byte of its own. */
    StreamException damaged(int at, String cause) {
        return new StreamException("picture " + number + " is damaged at byte " + (offset + at) + ": " + cause);
    }

    StreamException truncated() {
        return new StreamException(
                "truncated: the stream ends in picture " + number + ", at byte " + (offset + length));
    }

    StreamException unsupported(String mode) {
        return new StreamException("picture " + number + " uses " + mode + "; only baseline H.263 is supported");
    }

    /** Says that this picture is predicted, and that the stream holds nothing to predict it from. */
    public StreamException lacksReference() {
        return damaged(0, "it is a P picture, and no picture of its size comes before it");
    }
}
