package org.jompe.tmndec.picture;

/** One of a frame's three planes: lines of {@code width} samples, end to end, from {@code offset} in an array. */
public final class Plane {
    public final byte[] samples;
    public final int width;
    public final int height;
    private final int offset;

    Plane(byte[] samples, int offset, int width, int height) {
        this.samples = samples;
        this.offset = offset;
        this.width = width;
        this.height = height;
    }

    /** The index of a sample in {@link #samples}. */
    public int at(int x, int y) {
        return offset + y * width + x;
    }

    /** Copies whole lines from the same place in a plane of the same size. */
    public void copyLines(Plane source, int first, int count) {
        System.arraycopy(source.samples, source.at(0, first), samples, at(0, first), count * width);
    }
}
