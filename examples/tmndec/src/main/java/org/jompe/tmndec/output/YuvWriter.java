package org.jompe.tmndec.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import org.jompe.tmndec.decoder.Picture;

/** Writes planar 4:2:0 frames end to end, each at its own size. */
public class YuvWriter implements FrameWriter {
    final Output output;

    public YuvWriter(Output output) {
        this.output = output;
    }

    @Override
    public ByteBuffer encode(Picture picture) {
        return picture.frame().bytes();
    }

    @Override
    public boolean accept(Picture picture, ByteBuffer bytes) throws IOException {
        return output.write(bytes);
    }

    @Override
    public void commit() throws IOException {
        output.commit();
    }

    @Override
    public Optional<Path> salvage() throws IOException {
        return output.salvage();
    }

    @Override
    public void close() throws IOException {
        output.close();
    }
}
