package org.jompe.document;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as people read them. */
public final class Units {
    private static final int MEASUREMENT_DIGITS = 3;

    /** The application's figures may be more precise than a measurement, as a rate of 29.97 is. */
    private static final int FIGURE_DIGITS = 4;

    /** Beyond these, a number is shown with an exponent. */
    private static final double SMALLEST_PLAIN = 1e-6;

    private static final double LARGEST_PLAIN = 1e15;

    private static final String[] PREFIXES = {"", "m", "u", "n"};

    private Units() {}

    /** Returns a figure of the application's own, to four digits. */
    public static String figure(double value) {
        return number(value, FIGURE_DIGITS);
    }

    /** Returns a measurement to three digits, with its unit. */
    public static String amount(double value, String unit) {
        return Double.isNaN(value) ? "unknown" : number(value, MEASUREMENT_DIGITS) + " " + unit;
    }

    /** Returns an amount with the prefix that suits it, such as {@code 5 ms}, in ASCII. */
    public static String scaled(double value, String unit) {
        int prefix = 0;
        double scaled = value;
        while (scaled != 0 && Math.abs(scaled) < 0.9995 && prefix < PREFIXES.length - 1) {
            scaled *= 1000;
            prefix++;
        }
        return amount(scaled, PREFIXES[prefix] + unit);
    }

    /** Returns a whole number with its thousands set off. */
    public static String count(long value) {
        return value > -1000 && value < 1000 ? Long.toString(value) : String.format(Locale.ROOT, "%,d", value);
    }

    /** Returns a fraction as a whole percentage. */
    public static String percent(double fraction) {
        return Math.round(100 * fraction) + "%";
    }

    /** Returns a fraction as a percentage with so many decimals. */
    public static String percent(double fraction, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f%%", 100 * fraction);
    }

    /** Returns a ratio as a change, such as {@code -12.5%}. */
    public static String change(double ratio) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1));
    }

    /** Rounds to so many significant digits, but never within the whole part. */
    public static String number(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "unknown" : Double.toString(value);
        }
        double size = Math.abs(value);
        if (size >= Math.pow(10, digits - 1) && size < LARGEST_PLAIN) {
            return Long.toString(Math.round(value));
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
        return size >= SMALLEST_PLAIN && size < LARGEST_PLAIN ? rounded.toPlainString() : rounded.toString();
    }
}
