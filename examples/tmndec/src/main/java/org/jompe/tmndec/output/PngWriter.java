package org.jompe.tmndec.output;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jompe.tmndec.decoder.Picture;
import org.jompe.tmndec.display.Renderer;

/** Writes each picture as a PNG image of its own. */
public final class PngWriter implements FrameWriter {
    /** Gives the output for the picture with a number. */
    public interface Outputs {
        Output open(long number) throws IOException;
    }

    private final Outputs outputs;

    public PngWriter(Outputs outputs) {
        this.outputs = outputs;
    }

    @Override
    public ByteBuffer encode(Picture picture) throws IOException {
        BufferedImage image = new Renderer(List.of()).render(picture.frame(), 1).copyInto(null);
        var png = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", stream);
        }
        return ByteBuffer.wrap(png.toByteArray());
    }

    @Override
    public boolean accept(Picture picture, ByteBuffer bytes) throws IOException {
        try (Output output = outputs.open(picture.number())) {
            boolean wantsMore = output.write(bytes);
            output.commit();
            return wantsMore;
        }
    }
}
