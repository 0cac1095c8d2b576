package org.jompe.tmndec.output;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jompe.tmndec.decoder.Pipeline;

/** Writes pictures in some format. */
public interface FrameWriter extends Pipeline.Encoder, Pipeline.Sink, Closeable {
    /** Says that the last picture has been written. */
    default void commit() throws IOException {}

    /** Says that the stream has failed, and returns where the pictures so far are kept, if that is not plain. */
    default Optional<Path> salvage() throws IOException {
        return Optional.empty();
    }

    @Override
    default void close() throws IOException {}
}
