package org.jompe.tmndec.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file that gives up its pictures in order. Its kind is known by its first bytes, never by its name. */
public abstract class Container implements Closeable {
    /** What a 3GP, MP4 or QuickTime file begins with, after four bytes of length. */
    private static final Set<String> FIRST_BOXES = Set.of("ftyp", "moov", "mdat", "free", "skip", "wide");

    /** How other files that can hold H.263 begin. They would pass for raw streams with damage between the pictures. */
    private static final Map<String, String> OTHER_CONTAINERS = Map.of(
            "RIFF", "RIFF, as in AVI", "\032E\337\243", "Matroska", "0&\262u", "ASF", "FLV\001", "FLV", "nut/", "NUT");

    private static final int HEAD_BYTES = 8;

    Container() {}

    public static Container open(Path file) throws IOException {
        return open(Files.newInputStream(file), Files.isRegularFile(file) ? file : null);
    }

    /** Reads something that cannot seek, such as a pipe. */
    public static Container open(InputStream in) throws IOException {
        return open(in, null);
    }

    private static Container open(InputStream in, @Nullable Path seekable) throws IOException {
        var stream = new PushbackInputStream(in, HEAD_BYTES);
        boolean raw = false;
        try {
            byte[] head = stream.readNBytes(HEAD_BYTES);
            if (head.length == 0) {
                throw new StreamException("it is empty");
            }
            stream.unread(head);
            String letters = new String(head, ISO_8859_1);
            refuseOtherContainers(letters);
            raw = head.length < HEAD_BYTES || !FIRST_BOXES.contains(letters.substring(4));
            return raw ? new RawStream(stream) : openMp4(stream, seekable);
        } finally {
            if (!raw) {
                stream.close();
            }
        }
    }

    private static void refuseOtherContainers(String head) throws StreamException {
        String kind = OTHER_CONTAINERS.get(head.substring(0, Math.min(4, head.length())));
        if (kind != null) {
            throw new StreamException("its container is " + kind + "; only raw H.263, 3GP, MP4 and QuickTime are read");
        }
    }

    /** The index of an MP4 file usually comes last, so one from a pipe goes through a temporary file. */
    private static Container openMp4(InputStream stream, @Nullable Path seekable) throws IOException {
        FileChannel file = seekable != null
                ? FileChannel.open(seekable)
                : FileChannel.open(Files.createTempFile("tmndec", ".mp4"), READ, WRITE, DELETE_ON_CLOSE);
        try {
            if (seekable == null) {
                stream.transferTo(Channels.newOutputStream(file));
            }
            return new Mp4File(file);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /**
     * Fills {@code picture} with the next one, or returns false at the end.
     *
     * @throws StreamException if the container is too damaged to find another
     */
    public abstract boolean next(CodedPicture picture) throws IOException;

    /** The mean pictures per second, if the container says. Another thread may be reading pictures meanwhile. */
    public abstract Optional<Ratio> frameRate() throws IOException;
}
