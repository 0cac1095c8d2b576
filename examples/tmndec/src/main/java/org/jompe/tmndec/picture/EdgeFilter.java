package org.jompe.tmndec.picture;

import static org.jompe.tmndec.picture.WideLanes.distance;
import static org.jompe.tmndec.picture.WideLanes.even;
import static org.jompe.tmndec.picture.WideLanes.excess;
import static org.jompe.tmndec.picture.WideLanes.interleave;
import static org.jompe.tmndec.picture.WideLanes.min;
import static org.jompe.tmndec.picture.WideLanes.odd;
import static org.jompe.tmndec.picture.WideLanes.shiftRight;
import static org.jompe.tmndec.picture.WideLanes.signed;

/** Smooths the samples A B | C D across a block's edge, at four places at a time. C starts at {@code at}. */
final class EdgeFilter {
    /** The first two of each four samples. */
    private static final long FIRST_PAIRS = 0x0000_FFFF_0000_FFFFL;

    private EdgeFilter() {}

    /** Filters eight columns of a horizontal edge. */
    static void filterUpper(byte[] samples, int at, int stride, int strength) {
        long a = Lanes.load(samples, at - 2 * stride);
        long b = Lanes.load(samples, at - stride);
        long c = Lanes.load(samples, at);
        long d = Lanes.load(samples, at + stride);
        long evenSize = size(even(a), even(b), even(c), even(d), strength);
        long oddSize = size(odd(a), odd(b), odd(c), odd(d), strength);
        if ((evenSize | oddSize) == 0) {
            return;
        }
        long outer = outer(even(a), even(d), evenSize) + (outer(odd(a), odd(d), oddSize) << 8);
        long evenInner = inner(evenSize, even(a), even(b), even(c), even(d));
        long oddInner = inner(oddSize, odd(a), odd(b), odd(c), odd(d));
        Lanes.store(samples, at - 2 * stride, a - outer);
        Lanes.store(samples, at - stride, interleave(even(b) + evenInner, odd(b) + oddInner));
        Lanes.store(samples, at, interleave(even(c) - evenInner, odd(c) - oddInner));
        Lanes.store(samples, at + stride, d + outer);
    }

    /** Filters four lines of a vertical edge. */
    static void filterLeft(byte[] samples, int at, int stride, int strength) {
        long first = Lanes.loadHalves(samples, at - 2, stride);
        long second = Lanes.loadHalves(samples, at - 2 + 2 * stride, stride);
        long ab = firstPairs(first, second);
        long cd = secondPairs(first, second);
        long size = size(even(ab), odd(ab), even(cd), odd(cd), strength);
        if (size == 0) {
            return;
        }
        long outer = outer(even(ab), odd(cd), size);
        long inner = inner(size, even(ab), odd(ab), even(cd), odd(cd));
        long newAb = interleave(even(ab) - outer, odd(ab) + inner);
        long newCd = interleave(even(cd) - inner, odd(cd) + outer);
        Lanes.storeHalves(samples, at - 2, stride, firstPairs(newAb, newCd));
        Lanes.storeHalves(samples, at - 2 + 2 * stride, stride, secondPairs(newAb, newCd));
    }

    /** With {@link #secondPairs}, a transposition, which undoes itself. */
    private static long firstPairs(long x, long y) {
        return (x & FIRST_PAIRS) | (y & FIRST_PAIRS) << 16;
    }

    private static long secondPairs(long x, long y) {
        return (x >>> 16 & FIRST_PAIRS) | (y & ~FIRST_PAIRS);
    }

    /** How far B and C move. A step up to the strength is removed. One of twice that is a real edge, and stays. */
    private static long size(long a, long b, long c, long d, int strength) {
        long step = shiftRight(distance(a + 4 * c, d + 4 * b), 3);
        return min(step, excess(2L * strength * WideLanes.EACH, step));
    }

    /** What B gains and C loses. */
    private static long inner(long size, long a, long b, long c, long d) {
        return signed(size, a + 4 * c, d + 4 * b);
    }

    /** What A loses and D gains. They come closer, so neither needs clipping. */
    private static long outer(long a, long d, long size) {
        return signed(min(shiftRight(distance(a, d), 2), shiftRight(size, 1)), a, d);
    }
}
