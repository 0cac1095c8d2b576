package org.jompe.optimizer;

/**
 * One upper bound of an objective, such as {@code T < 1 / fps}.
 *
 * @param inclusive whether it was written with {@code <=}
 * @param bound the text of the bound, a Java expression that this module never evaluates
 * @param boundOffset the index of {@code bound} in the objective's text
 */
public record Constraint(Metric metric, boolean inclusive, String bound, int boundOffset) {
    /** Returns whether a figure keeps this constraint, given the value of its bound. */
    public boolean isKept(double figure, double boundValue) {
        return inclusive ? figure <= boundValue : figure < boundValue;
    }

    @Override
    public String toString() {
        return metric + (inclusive ? " <= " : " < ") + bound;
    }
}
