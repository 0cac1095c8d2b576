package org.jompe.tmndec.decoder;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jompe.Omp;
import org.jompe.tmndec.picture.Reconstructor;

/**
 * Decodes a whole clip as fast as it can. Each picture passes five stages, and {@code depend} clauses say all that
 * there is to say about their order: while one picture is written and the next is reconstructed, later ones are parsed.
 * Pictures take turns in a ring of buffers, so the same clauses bound memory.
 */
public final class Pipeline {
    /** Each picture in flight takes a frame's memory, and beyond this many the serial stages set the pace. */
    private static final int MOST_IN_FLIGHT = 16;

    /** The clip's length is unknown, so tasks are made for so many laps of the ring at a time. Spare ones do nothing. */
    private static final int LAPS = 32;

    /** Turns finished pictures into bytes, several at once and in any order. */
    public interface Encoder {
        ByteBuffer encode(Picture picture) throws IOException;
    }

    /** Takes finished pictures and their bytes in order, one at a time, on any thread. */
    public interface Sink {
        /** Returns false if it wants no more. */
        boolean accept(Picture picture, ByteBuffer bytes) throws IOException;
    }

    private final Clip clip;
    private final Encoder encoder;
    private final Sink sink;
    private final Reconstructor reconstructor = new Reconstructor();
    private volatile boolean reading = true;
    private volatile boolean wanted = true;

    public Pipeline(Clip clip, Encoder encoder, Sink sink) {
        this.clip = clip;
        this.encoder = encoder;
        this.sink = sink;
    }

    /** Returns at the end of the clip, or once the sink has had enough. */
    public void run() throws IOException {
        Picture[] ring = new Picture[Math.min(MOST_IN_FLIGHT, 2 * Omp.getMaxThreads() + 2)];
        Arrays.setAll(ring, slot -> new Picture());
        ByteBuffer[] encoded = new ByteBuffer[ring.length];
        while (reading && wanted) {
            for (int i = 0; i < LAPS * ring.length && reading; i++) {
                Picture previous = ring[i % ring.length];
                int slot = (i + 1) % ring.length;
                Picture picture = ring[slot];

                // #omp task depend(out: picture) depend(inout: clip)
                read(picture);

                // #omp task depend(inout: picture)
                if (picture.isPresent) picture.parse();

                // #omp task depend(inout: picture) depend(in: previous)
                if (picture.isPresent) picture.reconstruct(previous, reconstructor);

                // #omp task depend(in: picture) depend(out: encoded[slot])
                if (picture.isPresent && wanted) encoded[slot] = encode(picture);

                // #omp task depend(in: picture, encoded[slot]) depend(inout: sink)
                if (picture.isPresent) deliver(picture, encoded[slot]);
            }
            // #omp taskwait
        }
    }

    private void read(Picture picture) throws IOException {
        picture.isPresent = false;
        try {
            picture.isPresent = reading && wanted && clip.read(picture);
        } finally {
            reading = picture.isPresent;
        }
    }

    /** A task's exception waits for the {@code taskwait}, so a stage that fails has to stop its successors itself. */
    private ByteBuffer encode(Picture picture) throws IOException {
        try {
            return encoder.encode(picture);
        } catch (Throwable failure) {
            wanted = false;
            throw failure;
        }
    }

    private void deliver(Picture picture, ByteBuffer bytes) throws IOException {
        if (wanted) {
            boolean wantsMore = false;
            try {
                clip.damage().count(picture);
                wantsMore = sink.accept(picture, bytes);
            } finally {
                wanted = wantsMore;
            }
        }
    }
}
