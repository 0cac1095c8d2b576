import module java.base;
import org.jompe.annotations.Region;
import org.jompe.annotations.Task;

class Java25 {
    record Point(int x, int y) {}

    @Region
    Java25(int size) {
        if (size < 0) throw new IllegalArgumentException();
        super();
        size++;
    }

    public static void main(String[] args) throws Exception {
        new Java25(1);
        @Task var _ = sum(new Point(1, 2));
        try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Callable<Integer>> callers = Collections.nCopies(50, () -> sum(new Point(1, 2)));
            for (Future<Integer> sum : executor.invokeAll(callers)) assert sum.get() == 2000;
        }
    }

    static int sum(Object shape) {
        int sum = 0;
        switch (shape) {
            case Point(var x, int y) when y > 0 -> {
                x++;
                //#omp parallel for reduction(+:sum)
                for (var _ : new int[1000]) sum += x;
            }
            default -> {}
        }
        return sum;
    }
}
