package org.jompe.tmndec.picture;

/**
 * One of a frame's three planes. It holds whole macroblocks, {@code lines} lines of {@code stride} samples, of which
 * {@code width} by {@code height} are shown.
 */
public final class Plane {
    public final byte[] samples;
    public final int width;
    public final int height;
    public final int stride;
    final int lines;
    private final int offset;

    Plane(byte[] samples, int offset, int width, int height, int stride, int lines) {
        this.samples = samples;
        this.offset = offset;
        this.width = width;
        this.height = height;
        this.stride = stride;
        this.lines = lines;
    }

    /** The index of a sample in {@link #samples}. */
    public int at(int x, int y) {
        return offset + y * stride + x;
    }

    /** Sets the 8x8 samples from an index on to zero. */
    void clearBlock(int corner) {
        for (int y = 0; y < 8; y++) {
            Lanes.store(samples, corner + y * stride, 0);
        }
    }

    /** Copies whole lines from the same place in a plane of the same size. */
    public void copyLines(Plane source, int first, int count) {
        System.arraycopy(source.samples, source.at(0, first), samples, at(0, first), count * stride);
    }
}
