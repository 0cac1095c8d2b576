package org.jompe.tuning;

import java.util.Arrays;
import org.jompe.platform.cpu.CoreType;
import org.jspecify.annotations.Nullable;

/** The values of a region's clauses at one entry. One thread fills it in, and reuses it for later entries. */
public final class Request {
    double[] bounds = new double[2];
    int boundCount;
    ParamRequest[] params = {};
    int paramCount;
    boolean fixesFrequency;
    double mhz;

    /** The same at every entry of one region. */
    @Nullable
    CoreType cores;

    /** Sums up which clauses have been given, in their order. */
    private long outline;

    private long acceptedOutline;
    private double acceptedMhz;
    private boolean paramsChanged;

    Request() {}

    /** Forgets the last entry. */
    public void clear() {
        boundCount = 0;
        paramCount = 0;
        fixesFrequency = false;
        mhz = 0;
        cores = null;
        outline = 0;
    }

    /** Gives the bound of the next constraint. */
    public void bound(double value) {
        if (boundCount == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * boundCount);
        }
        bounds[boundCount++] = value;
        outline = 31 * outline + 1;
    }

    /** Gives the values of the next param. */
    public void range(long lo, long hi, long step) {
        paramsChanged |= nextParam().setValues(ParamRequest.Form.WHOLE_RANGE, lo, hi, step);
    }

    /** Gives the values of the next param. */
    public void range(double lo, double hi, double step) {
        paramsChanged |= nextParam()
                .setValues(
                        ParamRequest.Form.REAL_RANGE,
                        Double.doubleToLongBits(lo),
                        Double.doubleToLongBits(hi),
                        Double.doubleToLongBits(step));
    }

    /** Says that the next param is one of {@code count} elements of an array. */
    public void choices(int count) {
        paramsChanged |= nextParam().setValues(ParamRequest.Form.CHOICES, 0, count - 1L, 1);
    }

    /** Gives the quality range of the param just given. */
    public void quality(long first, long last, long step) {
        paramsChanged |= params[paramCount - 1].setQuality(first, last, step);
        outline = 31 * outline + 2;
    }

    /** Fixes the frequency. */
    public void frequency(double mhz) {
        fixesFrequency = true;
        this.mhz = mhz;
        outline = 31 * outline + 3;
    }

    /** Fixes the kind of core. */
    public void cores(CoreType type) {
        cores = type;
    }

    /** Takes note that an entry has been made with this. */
    void accept() {
        acceptedOutline = outline;
        acceptedMhz = mhz;
        paramsChanged = false;
    }

    /** Returns whether nothing but the values of the bounds differs from what was last {@linkplain #accept accepted}. */
    boolean isAsAccepted() {
        return !paramsChanged && outline == acceptedOutline && mhz == acceptedMhz;
    }

    double[] copyOfBounds() {
        return Arrays.copyOf(bounds, boundCount);
    }

    private ParamRequest nextParam() {
        if (paramCount == params.length) {
            params = Arrays.copyOf(params, paramCount + 1);
            params[paramCount] = new ParamRequest();
        }
        outline = 31 * outline + 4;
        return params[paramCount++];
    }
}
