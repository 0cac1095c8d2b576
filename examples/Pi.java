import org.jompe.Omp;
import org.jompe.annotations.ParallelFor;

public class Pi {
    public static void main(String[] args) {
        int steps = 2_000_000_000;
        double sum = 0, width = 1.0 / steps, start = Omp.getWtime();
        for (@ParallelFor(reduction = "+:sum") int i = 0; i < steps; i++) {
            double x = (i + 0.5) * width;
            sum += 4 / (1 + x * x);
        }
        System.out.printf("pi = %.12f in %.2f s%n", sum * width, Omp.getWtime() - start);
    }
}
