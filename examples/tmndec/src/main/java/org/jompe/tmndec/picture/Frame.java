package org.jompe.tmndec.picture;

import java.nio.ByteBuffer;

/** A picture's samples in planar 4:2:0. The planes share one array, laid out as in a YUV file. */
public final class Frame {
    public final Plane luma;
    public final Plane cb;
    public final Plane cr;
    private final ByteBuffer visible;

    /** A frame of zeros. Both dimensions are even. */
    public Frame(int width, int height) {
        int stride = (width + 15) & -16;
        int lines = (height + 15) & -16;
        int area = stride * lines;
        byte[] samples = new byte[area + area / 2];
        luma = new Plane(samples, 0, width, height, stride, lines);
        cb = new Plane(samples, area, width / 2, height / 2, stride / 2, lines / 2);
        cr = new Plane(samples, area + area / 4, width / 2, height / 2, stride / 2, lines / 2);
        visible = area == width * height ? ByteBuffer.wrap(samples) : ByteBuffer.allocate(width * height * 3 / 2);
    }

    /** What a P picture is predicted from when no picture comes before it. */
    public static Frame grey(int width, int height) {
        var frame = new Frame(width, height);
        byte[] samples = frame.luma.samples;
        samples[0] = (byte) 128;
        // Arrays.fill would run here before it is compiled, and then keep the compiler from the decoder.
        for (int done = 1; done < samples.length; done *= 2) {
            System.arraycopy(samples, 0, samples, done, Math.min(done, samples.length - done));
        }
        return frame;
    }

    public boolean hasSize(int width, int height) {
        return luma.width == width && luma.height == height;
    }

    /** What is shown of all three planes, in a buffer that each call rewinds. */
    public ByteBuffer bytes() {
        if (visible.capacity() < luma.samples.length) {
            visible.clear();
            crop(luma);
            crop(cb);
            crop(cr);
        }
        return visible.clear();
    }

    private void crop(Plane plane) {
        for (int y = 0; y < plane.height; y++) {
            visible.put(plane.samples, plane.at(0, y), plane.width);
        }
    }
}
