package org.jompe.lowered;

/** One execution of a region. Each param gets its best-quality value. */
public final class RegionExecution {
    private final long[] first;
    private final long[] last;
    private final double[] firstReal;
    private final double[] lastReal;
    private final boolean[] lastIsBest;
    private int given;

    RegionExecution(int params) {
        first = new long[params];
        last = new long[params];
        firstReal = new double[params];
        lastReal = new double[params];
        lastIsBest = new boolean[params];
    }

    public RegionExecution bound(double value) {
        return this;
    }

    public RegionExecution range(long lo, long hi, long step) {
        first[given] = lo;
        last[given] = lo + (hi - lo) / step * step;
        return range((double) lo, (double) hi, (double) step);
    }

    public RegionExecution range(double lo, double hi, double step) {
        firstReal[given] = lo;
        lastReal[given++] = lo + Math.floor((hi - lo) / step) * step;
        return this;
    }

    public RegionExecution choices(int count) {
        return range(0, count - 1L, 1);
    }

    public RegionExecution quality(long first, long last, long step) {
        lastIsBest[given - 1] = last < first;
        return this;
    }

    public RegionExecution frequency(double mhz) {
        return this;
    }

    public RegionExecution enter() {
        return this;
    }

    public long value(int param, long witness) {
        return lastIsBest[param] ? last[param] : first[param];
    }

    public double value(int param, double witness) {
        return lastIsBest[param] ? lastReal[param] : firstReal[param];
    }

    public float value(int param, float witness) {
        return (float) value(param, 0.0);
    }

    public byte value(int param, byte witness) {
        return (byte) value(param, 0L);
    }

    public short value(int param, short witness) {
        return (short) value(param, 0L);
    }

    public char value(int param, char witness) {
        return (char) value(param, 0L);
    }

    public int value(int param, int witness) {
        return (int) value(param, 0L);
    }

    public boolean choice(int param, boolean[] values) {
        return values[value(param, 0)];
    }

    public byte choice(int param, byte[] values) {
        return values[value(param, 0)];
    }

    public short choice(int param, short[] values) {
        return values[value(param, 0)];
    }

    public char choice(int param, char[] values) {
        return values[value(param, 0)];
    }

    public int choice(int param, int[] values) {
        return values[value(param, 0)];
    }

    public long choice(int param, long[] values) {
        return values[value(param, 0)];
    }

    public float choice(int param, float[] values) {
        return values[value(param, 0)];
    }

    public double choice(int param, double[] values) {
        return values[value(param, 0)];
    }

    public <T> T choice(int param, T[] values) {
        return values[value(param, 0)];
    }

    public void fail() {}

    public void exit() {}
}
