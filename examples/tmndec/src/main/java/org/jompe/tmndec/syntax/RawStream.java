package org.jompe.tmndec.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** Cuts a raw H.263 stream into pictures at their start codes, through a buffer of fixed size. */
public final class RawStream implements Closeable {
    /** More than twice what the largest picture takes with every coefficient in its longest code. */
    private static final int MAX_PICTURE_MIB = 16;

    private static final int START_CODE_BYTES = 3;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private long bufferOffset;
    private long pictures;

    public RawStream(InputStream in) {
        this.in = in;
    }

    /** Fills {@code picture} with the next one, or returns false at the end of the stream. */
    public boolean next(CodedPicture picture) throws IOException {
        if (pictures == 0) {
            findFirstPicture();
        }
        if (position == limit) {
            return false;
        }
        picture.begin(++pictures, bufferOffset + position);
        moveTo(picture, position + START_CODE_BYTES);
        while (true) {
            int start = findStartCode();
            if (start >= 0) {
                moveTo(picture, start);
                picture.endsStream = false;
                return true;
            }
            // The last two bytes may begin a start code.
            moveTo(picture, Math.max(position, limit - 2));
            if (!refill()) {
                moveTo(picture, limit);
                picture.endsStream = true;
                return true;
            }
        }
    }

    private void findFirstPicture() throws IOException {
        limit = in.readNBytes(buffer, 0, 8);
        if (limit == 0) {
            throw new StreamException("it is empty");
        }
        if (new String(buffer, 4, 4, ISO_8859_1).equals("ftyp")) {
            throw new StreamException("3GP and MP4 containers are not supported;"
                    + " extract the stream with: ffmpeg -i FILE -an -c:v copy -f h263 OUT.h263");
        }
        // Zero bytes before a start code are stuffing.
        while (bufferOffset < MAX_PICTURE_MIB << 20 && buffers(START_CODE_BYTES)) {
            if (isStartCode(position)) {
                return;
            }
            if (buffer[position++] != 0) {
                break;
            }
        }
        throw new StreamException("not a raw H.263 stream: it does not begin with a picture start code");
    }

    /** A start code has two zero bytes, so looking at every second byte finds it. */
    private int findStartCode() {
        for (int i = position + 1; i < limit - 1; i += 2) {
            if (buffer[i] == 0) {
                if (isStartCode(i - 1)) {
                    return i - 1;
                }
                if (i + 2 < limit && isStartCode(i)) {
                    return i;
                }
            }
        }
        return -1;
    }

    private boolean isStartCode(int at) {
        return buffer[at] == 0 && buffer[at + 1] == 0 && (buffer[at + 2] & 0xFC) == 0x80;
    }

    private void moveTo(CodedPicture picture, int end) throws StreamException {
        picture.append(buffer, position, end);
        position = end;
        if (picture.length > MAX_PICTURE_MIB << 20) {
            throw picture.damaged(0, "it is longer than " + MAX_PICTURE_MIB + " MiB");
        }
    }

    private boolean buffers(int count) throws IOException {
        while (limit - position < count) {
            if (!refill()) {
                return false;
            }
        }
        return true;
    }

    /** Keeps the unread bytes and adds at least one, unless the stream has ended. */
    private boolean refill() throws IOException {
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        bufferOffset += position;
        limit -= position;
        position = 0;
        int count = in.read(buffer, limit, buffer.length - limit);
        limit += Math.max(count, 0);
        return count > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
