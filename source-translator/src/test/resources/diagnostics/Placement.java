import org.jompe.annotations.ParallelFor;
import org.jompe.annotations.Region;
import org.jompe.annotations.Task;

abstract class Placement {
    static final String GOAL = "E";

    //#omp region
/*         ^ not followed by a statement */
    Placement(int n) {
        //#omp region
/*             ^ cannot govern a call */
        super();
        //#omp parallel for
/*             ^ has to be followed by a `for` loop */
        while (n > 0) {}
        //#omp region
/*             ^ cannot govern a declaration */
        int local = 1;
        @Region int other = 2;
/*      ^ cannot govern a declaration */
        @Task int first = 1, second = 2;
/*      ^ declaration of several locals */
        //#omp task
/*             ^ declaration of several locals */
        int third = 3, fourth = 4;
        @Task int blank;
/*      ^ without an initialiser */
        //#omp parallel for
        //#omp region
/*             ^ stands between */
        for (int i = 0; i < n; i++) {}
        Runnable task = () ->
                //#omp region
/*                     ^ not followed by a statement */
                toString();
        //#omp region
/*             ^ not followed by a statement */
    }

    @Region abstract void noBody();
/*  ^ no code to govern */

    @ParallelFor void noLoop() {}
/*  ^ one loop and nothing else */

    @Region(objective = GOAL) void constant() {}
/*                      ^ only literals */
}
