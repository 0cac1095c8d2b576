package org.jompe.tuning;

import java.util.Arrays;

/** The values of a region's clauses at one entry. One thread fills it in, and reuses it for later entries. */
public final class Request {
    double[] bounds = new double[2];
    int boundCount;
    ParamRequest[] params = {};
    int paramCount;
    boolean fixesFrequency;
    double mhz;

    Request() {}

    /** Forgets the last entry. */
    public void clear() {
        boundCount = 0;
        paramCount = 0;
        fixesFrequency = false;
        mhz = 0;
    }

    /** Gives the bound of the next constraint. */
    public void bound(double value) {
        if (boundCount == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * boundCount);
        }
        bounds[boundCount++] = value;
    }

    /** Gives the values of the next param. */
    public void range(long lo, long hi, long step) {
        nextParam().setValues(ParamRequest.Form.WHOLE_RANGE, lo, hi, step);
    }

    /** Gives the values of the next param. */
    public void range(double lo, double hi, double step) {
        nextParam()
                .setValues(
                        ParamRequest.Form.REAL_RANGE,
                        Double.doubleToLongBits(lo),
                        Double.doubleToLongBits(hi),
                        Double.doubleToLongBits(step));
    }

    /** Says that the next param is one of {@code count} elements of an array. */
    public void choices(int count) {
        nextParam().setValues(ParamRequest.Form.CHOICES, 0, count - 1L, 1);
    }

    /** Gives the quality range of the param just given. */
    public void quality(long first, long last, long step) {
        params[paramCount - 1].setQuality(first, last, step);
    }

    /** Fixes the frequency. */
    public void frequency(double mhz) {
        fixesFrequency = true;
        this.mhz = mhz;
    }

    private ParamRequest nextParam() {
        if (paramCount == params.length) {
            params = Arrays.copyOf(params, paramCount + 1);
            params[paramCount] = new ParamRequest();
        }
        return params[paramCount++];
    }
}
