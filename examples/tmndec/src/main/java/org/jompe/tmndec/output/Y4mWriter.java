package org.jompe.tmndec.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.jompe.tmndec.container.Ratio;
import org.jompe.tmndec.container.StreamException;
import org.jompe.tmndec.decoder.Clip;
import org.jompe.tmndec.decoder.Picture;
import org.jompe.tmndec.syntax.Format;
import org.jspecify.annotations.Nullable;

/** Writes YUV4MPEG2: the same frames, with a line that gives their one size and rate. */
public final class Y4mWriter extends YuvWriter {
    private final Clip clip;
    private final ByteBuffer frameMark = US_ASCII.encode("FRAME\n");
    private @Nullable Format format;

    public Y4mWriter(Output output, Clip clip) {
        super(output);
        this.clip = clip;
    }

    @Override
    public boolean accept(Picture picture, ByteBuffer bytes) throws IOException {
        if (format == null) {
            format = picture.header().format();
            if (!output.write(US_ASCII.encode(describe(format, clip.frameRate(picture))))) {
                return false;
            }
        }
        if (!picture.frame().hasSize(format.width(), format.height())) {
            throw new StreamException("the size changes at picture " + picture.number() + ", which Y4M cannot hold");
        }
        return output.write(frameMark.rewind()) && super.accept(picture, bytes);
    }

    private static String describe(Format format, Ratio rate) {
        return String.format(
                Locale.ROOT,
                "YUV4MPEG2 W%d H%d F%d:%d Ip A%d:%d C420jpeg\n",
                format.width(),
                format.height(),
                rate.numerator(),
                rate.denominator(),
                format.pixelAspect().numerator(),
                format.pixelAspect().denominator());
    }
}
