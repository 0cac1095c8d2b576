package org.jompe.tmndec;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import org.jompe.tmndec.container.Container;
import org.jompe.tmndec.decoder.Clip;
import org.jompe.tmndec.decoder.Decoder;
import org.jompe.tmndec.decoder.Picture;
import org.jompe.tmndec.decoder.Pipeline;
import org.jompe.tmndec.picture.Frame;
import org.jompe.tmndec.picture.Plane;

final class Clips {
    private Clips() {}

    static Clip of(byte[] stream) throws IOException {
        return new Clip("clip", () -> Container.open(new ByteArrayInputStream(stream)));
    }

    static byte[] bundled() throws IOException {
        try (InputStream in = Tmndec.class.getResourceAsStream("demo.h263")) {
            return in.readAllBytes();
        }
    }

    /** Decodes a sound stream a picture at a time. */
    static Frame lastFrame(byte[] stream) throws IOException {
        try (Clip clip = of(stream)) {
            var decoder = new Decoder(clip);
            Frame frame = null;
            while (decoder.advance() != null) {
                frame = decoder.decode();
            }
            clip.requireSound();
            return frame;
        }
    }

    /** Decodes a sound stream in a pipeline. */
    static byte[] yuv(byte[] stream) throws IOException {
        try (Clip clip = of(stream)) {
            byte[] yuv = yuv(clip);
            clip.requireSound();
            return yuv;
        }
    }

    static byte[] yuv(Clip clip) throws IOException {
        var yuv = new ByteArrayOutputStream();
        new Pipeline(clip, Clips::planar, (picture, bytes) -> {
                    Channels.newChannel(yuv).write(bytes);
                    return true;
                })
                .run();
        return yuv.toByteArray();
    }

    static ByteBuffer planar(Picture picture) {
        return picture.frame().bytes();
    }

    static int sample(Plane plane, int x, int y) {
        return plane.samples[plane.at(x, y)] & 0xFF;
    }
}
