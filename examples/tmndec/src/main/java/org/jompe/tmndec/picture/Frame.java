package org.jompe.tmndec.picture;

import java.nio.ByteBuffer;

/** A picture's samples in planar 4:2:0. The planes share one array, laid out as in a YUV file. */
public final class Frame {
    public final Plane luma;
    public final Plane cb;
    public final Plane cr;
    private final ByteBuffer bytes;

    /** Both dimensions are even. */
    public Frame(int width, int height) {
        int area = width * height;
        byte[] samples = new byte[area + area / 2];
        luma = new Plane(samples, 0, width, height);
        cb = new Plane(samples, area, width / 2, height / 2);
        cr = new Plane(samples, area + area / 4, width / 2, height / 2);
        bytes = ByteBuffer.wrap(samples);
    }

    public boolean hasSize(int width, int height) {
        return luma.width == width && luma.height == height;
    }

    /** All three planes, in a buffer that each call rewinds. */
    public ByteBuffer bytes() {
        return bytes.clear();
    }
}
