package org.jompe.tmndec.picture;

/**
 * The steps of the 8-point inverse transform of Arai, Agui and Nakajima. Each works in place, on {@code count}
 * transforms side by side.
 *
 * <p>The JIT compiler turns these loops into SIMD instructions only while they are small, so none has more than four
 * arrays.
 */
final class Butterflies {
    private static final double SQRT2 = Math.sqrt(2);
    private static final double TWO_COS = 2 * StrictMath.cos(Math.PI / 8);
    private static final double TWO_SIN = 2 * StrictMath.sin(Math.PI / 8);

    /** Adding this rounds a double, ties to even, and leaves the integer in the low bits of the sum. */
    private static final double ROUNDER = 0x1.8p52;

    private Butterflies() {}

    /** What a frequency is to be multiplied by first. It is exactly 1 at 0 and 4, where ties arise. */
    static double scale(int frequency) {
        return frequency % 4 == 0 ? 1 : SQRT2 * StrictMath.cos(frequency * Math.PI / 16);
    }

    /** From frequencies 0, 2, 4 and 6 to their part of samples 0 to 3, which is also their part of samples 7 to 4. */
    static void even(double[] a, double[] b, double[] c, double[] d, int count) {
        for (int i = 0; i < count; i++) {
            double sum = a[i] + c[i];
            double difference = a[i] - c[i];
            double outer = b[i] + d[i];
            double inner = (b[i] - d[i]) * SQRT2 - outer;
            a[i] = sum + outer;
            b[i] = difference + inner;
            c[i] = difference - inner;
            d[i] = sum - outer;
        }
    }

    /** From frequencies 1, 3, 5 and 7 to their part of samples 0 to 3, which samples 7 to 4 have negated. */
    static void odd(double[] a, double[] b, double[] c, double[] d, int count) {
        for (int i = 0; i < count; i++) {
            double outerSum = a[i] + d[i];
            double outer = a[i] - d[i];
            double innerSum = c[i] + b[i];
            double inner = c[i] - b[i];
            double first = outerSum + innerSum;
            double second = outer * TWO_COS - inner * TWO_SIN - first;
            double third = (outerSum - innerSum) * SQRT2 - second;
            // As a sum, whose terms JDK 17 may swap in some iterations, this would keep the loop scalar.
            double fourth = outer * TWO_SIN - inner * -TWO_COS - third;
            a[i] = first;
            b[i] = second;
            c[i] = third;
            d[i] = fourth;
        }
    }

    /** From the even and odd parts of samples j and k to samples j, 7 - j, k and 7 - k. */
    static void join(double[] a, double[] b, double[] c, double[] d, int count) {
        for (int i = 0; i < count; i++) {
            double evenJ = a[i];
            double oddJ = b[i];
            double evenK = c[i];
            double oddK = d[i];
            a[i] = evenJ + oddJ;
            b[i] = evenJ - oddJ;
            c[i] = evenK + oddK;
            d[i] = evenK - oddK;
        }
    }

    /** Like {@link #join}, but rounds, and leaves two {@link #pair}s in the first two arrays: j, k and 7 - k, 7 - j. */
    static void joinInPairs(double[] a, double[] b, double[] c, double[] d, int count) {
        for (int i = 0; i < count; i++) {
            double evenJ = a[i];
            double oddJ = b[i];
            double evenK = c[i];
            double oddK = d[i];
            a[i] = pair(evenJ + oddJ, evenK + oddK);
            b[i] = pair(evenK - oddK, evenJ - oddJ);
        }
    }

    /** Rounds both, and puts {@code low + (high << 16)} in the low 32 bits of a double. Casts would not be vectorised. */
    private static double pair(double low, double high) {
        return (high + ROUNDER) * 0x1_0000 - ROUNDER * 0xFFFF + low;
    }

    /** Two pairs as signed {@link WideLanes}. */
    static long lanes(double lowPair, double highPair) {
        return (int) Double.doubleToRawLongBits(lowPair) + (Double.doubleToRawLongBits(highPair) << Integer.SIZE);
    }
}
