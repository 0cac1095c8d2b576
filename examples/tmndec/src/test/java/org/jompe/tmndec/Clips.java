package org.jompe.tmndec;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jompe.tmndec.picture.Frame;

final class Clips {
    private Clips() {}

    static Clip of(byte[] stream) throws IOException {
        return new Clip("clip", () -> new ByteArrayInputStream(stream));
    }

    static byte[] bundled() throws IOException {
        try (InputStream in = Clip.class.getResourceAsStream("demo.h263")) {
            return in.readAllBytes();
        }
    }

    static Frame lastFrame(byte[] stream) throws IOException {
        try (Clip clip = of(stream)) {
            Frame frame = null;
            while (clip.advance()) {
                frame = clip.decode();
            }
            return frame;
        }
    }

    static byte[] yuv(Clip clip) throws IOException {
        var yuv = new ByteArrayOutputStream();
        while (clip.advance()) {
            yuv.write(clip.decode().bytes().array());
        }
        return yuv.toByteArray();
    }
}
