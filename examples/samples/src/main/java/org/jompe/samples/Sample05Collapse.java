package org.jompe.samples;

import org.jompe.annotations.ParallelFor;

/**
 * {@code collapse} shares out the iterations of a whole nest, not just those of its outer loop. It pays when the outer
 * loop is too short to keep the team busy, or when its iterations are uneven, as in a triangle.
 */
public final class Sample05Collapse {
    public static void main(String[] args) {
        int points = 1000;

        // Two rows would occupy two threads at most.
        double[][] circle = new double[2][points];
        for (@ParallelFor(collapse = 2) int axis = 0; axis < 2; axis++) {
            for (int i = 0; i < points; i++) {
                double angle = 2 * Math.PI * i / points;
                circle[axis][i] = axis == 0 ? Math.cos(angle) : Math.sin(angle);
            }
        }

        // The inner bounds may depend on the outer variable. Each thread gets an equal share of the pairs.
        double sum = 0;
        // #omp parallel for collapse(2) schedule(static) reduction(+:sum)
        for (int i = 0; i < points; i++) {
            for (int j = i + 1; j < points; j++) {
                double dx = circle[0][i] - circle[0][j];
                double dy = circle[1][i] - circle[1][j];
                sum += dx * dx + dy * dy;
            }
        }

        System.out.printf("the squared chords of a regular %d-gon add up to %.3f%n", points, sum);
        if (Math.abs(sum - points * points) > 1e-3) {
            throw new AssertionError("expected " + points * points);
        }
    }
}
