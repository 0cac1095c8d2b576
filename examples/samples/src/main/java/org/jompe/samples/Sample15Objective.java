package org.jompe.samples;

import org.jompe.Omp;
import org.jompe.Report;
import org.jompe.annotations.ParallelFor;
import org.jompe.annotations.Region;

/**
 * An objective says what to minimise, and a param gives the e-optimizer a variable to set, besides the team's size.
 * This region asks for the least energy. A longer stride saves work and loses quality: Q counts the values from 0, so
 * {@code Q < 3} allows 1, 2 and 3. The report shows what was chosen, and whether its joules are measured or estimated.
 */
public final class Sample15Objective {
    private static final int POINTS = 120_000;
    private static int stride = 1;

    @Region(name = "pi", objective = "E : Q < 3", param = "stride, range(1, 8, 1)")
    static double pi() {
        double sum = 0;
        for (@ParallelFor(reduction = "+:sum") int i = 0; i < POINTS; i += stride) {
            double x = (i + stride / 2.0) / POINTS;
            sum += Math.sqrt(1 - x * x);
        }
        return 4 * sum * stride / POINTS;
    }

    public static void main(String[] args) {
        // Untranslated, the objective would be ignored and the stride would stay at 1.
        Omp.requireTranslated();

        // A region learns from its own executions, so it has to run many times.
        double pi;
        double end = Omp.getWtime() + 1.5;
        do {
            pi = pi();
            if (stride > 3 || Math.abs(pi - Math.PI) > 1e-6) {
                throw new AssertionError("stride " + stride + " gives " + pi);
            }
        } while (Omp.getWtime() < end);

        System.out.printf("pi = %.6f with a stride of %d%n%n", pi, stride);
        System.out.print(Report.current().toText());
    }
}
