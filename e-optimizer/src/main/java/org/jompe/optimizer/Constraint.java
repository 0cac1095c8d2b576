package org.jompe.optimizer;

/**
 * One upper bound of an objective, such as {@code T < 1 / fps}.
 *
 * @param inclusive whether it was written with {@code <=}
 * @param bound the text of the bound, a Java expression that this module never evaluates
 * @param boundOffset the index of {@code bound} in the objective's text
 */
public record Constraint(Metric metric, boolean inclusive, String bound, int boundOffset) {}
