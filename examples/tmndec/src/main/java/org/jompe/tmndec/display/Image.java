package org.jompe.tmndec.display;

/** What is shown: lines of {@code 0xRRGGBB} pixels, end to end. */
public final class Image {
    public final int width;
    public final int height;
    public final int[] pixels;

    Image(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }
}
