import java.util.ArrayList;
import java.util.List;
import org.jompe.annotations.ParallelFor;
import org.jompe.annotations.Region;

/** The launcher runs this once, and archives the classes that it takes to translate and compile a typical program. */
public class Warmup {
    record Point(double x, double y) {}

    enum Norm {
        ONE,
        TWO
    }

    public static void main(String[] args) throws Exception {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            points.add(new Point(i, -i));
        }
        double[] lengths = points.stream().mapToDouble(point -> length(point, Norm.TWO)).toArray();
        long positive = 0;
        //#omp parallel for schedule(dynamic, 4) reduction(+:positive)
        for (int i = 0; i < lengths.length; i++) {
            positive += lengths[i] > 0 ? 1 : 0;
        }
        try {
            System.out.printf("%s%n", positive + " of mean " + mean(lengths, 1));
        } catch (ArithmeticException failure) {
            failure.printStackTrace();
        }
    }

    @Region(objective = "E : T < 1.0 / 25; Q < 3", param = "stride, range(1, 4, 1)")
    static double mean(double[] values, int stride) {
        double sum = 0;
        for (@ParallelFor(reduction = "+:sum") int i = 0; i < values.length; i += stride) {
            sum += values[i];
        }
        return sum * stride / values.length;
    }

    static double length(Point point, Norm norm) {
        return switch (norm) {
            case ONE -> Math.abs(point.x()) + Math.abs(point.y());
            case TWO -> Math.hypot(point.x(), point.y());
        };
    }
}
