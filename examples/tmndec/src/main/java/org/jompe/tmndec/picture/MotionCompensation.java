package org.jompe.tmndec.picture;

import static org.jompe.tmndec.picture.Lanes.EACH;
import static org.jompe.tmndec.picture.Lanes.average;
import static org.jompe.tmndec.picture.Lanes.load;
import static org.jompe.tmndec.picture.Lanes.store;

/** Predicts blocks from the reference picture at half-sample precision, eight samples at a time. */
final class MotionCompensation {
    private static final long LOW_BITS = 0x03 * EACH;
    private static final long QUARTERS = 0x3F * EACH;

    private MotionCompensation() {}

    /** Predicts the square at (x, y), whose size is a multiple of 8, with a vector in half samples. */
    static void predict(Plane reference, Plane target, int x, int y, int size, int vectorX, int vectorY) {
        int left = x + (vectorX >> 1);
        int top = y + (vectorY >> 1);
        int halfX = vectorX & 1;
        int halfY = vectorY & 1;
        int stride = reference.width;
        if ((left | top | (stride - left - size - halfX) | (reference.height - top - size - halfY)) < 0) {
            predictOverEdge(reference, target, x, y, size, vectorX, vectorY);
            return;
        }
        for (int column = 0; column < size; column += 8) {
            int from = reference.at(left + column, top);
            int to = target.at(x + column, y);
            if ((halfX & halfY) != 0) {
                averageFour(reference.samples, from, target.samples, to, stride, size);
            } else {
                averageTwo(reference.samples, from, halfX + halfY * stride, target.samples, to, stride, size);
            }
        }
    }

    /** Averages each sample with the one {@code neighbour} further on. At distance 0 that is a copy. */
    private static void averageTwo(
            byte[] source, int from, int neighbour, byte[] target, int to, int stride, int lines) {
        for (int end = to + lines * stride; to < end; from += stride, to += stride) {
            store(target, to, average(load(source, from), load(source, from + neighbour)));
        }
    }

    /** Sums the samples' quarters and their two low bits apart, so that no lane overflows. */
    private static void averageFour(byte[] source, int from, byte[] target, int to, int stride, int lines) {
        long quartersAbove = quarters(source, from);
        long lowBitsAbove = lowBits(source, from);
        for (int end = to + lines * stride; to < end; to += stride) {
            from += stride;
            long quarters = quarters(source, from);
            long lowBits = lowBits(source, from);
            store(target, to, quartersAbove + quarters + ((lowBitsAbove + lowBits + 2 * EACH) >>> 2 & LOW_BITS));
            quartersAbove = quarters;
            lowBitsAbove = lowBits;
        }
    }

    private static long quarters(byte[] source, int at) {
        return (load(source, at) >>> 2 & QUARTERS) + (load(source, at + 1) >>> 2 & QUARTERS);
    }

    private static long lowBits(byte[] source, int at) {
        return (load(source, at) & LOW_BITS) + (load(source, at + 1) & LOW_BITS);
    }

    /** The rare block that reaches outside the reference, whose edges then repeat. */
    private static void predictOverEdge(
            Plane reference, Plane target, int x, int y, int size, int vectorX, int vectorY) {
        for (int line = y; line < y + size; line++) {
            int upper = reference.at(0, clamp(line + (vectorY >> 1), reference.height));
            int lower = reference.at(0, clamp(line + ((vectorY + 1) >> 1), reference.height));
            for (int column = x; column < x + size; column++) {
                int left = clamp(column + (vectorX >> 1), reference.width);
                int right = clamp(column + ((vectorX + 1) >> 1), reference.width);
                byte[] samples = reference.samples;
                int sum = (samples[upper + left] & 0xFF)
                        + (samples[upper + right] & 0xFF)
                        + (samples[lower + left] & 0xFF)
                        + (samples[lower + right] & 0xFF);
                target.samples[target.at(column, line)] = (byte) ((sum + 2) >> 2);
            }
        }
    }

    private static int clamp(int coordinate, int size) {
        return Math.max(0, Math.min(size - 1, coordinate));
    }
}
