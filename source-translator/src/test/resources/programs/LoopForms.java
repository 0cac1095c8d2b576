import java.util.ArrayDeque;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jompe.annotations.ParallelFor;

class LoopForms {
    static int global;
    static int boundCalls;

    public static void main(String[] args) {
        endsOfTheRanges();
        headers();
        countersDeclaredEarlier();
        enhanced();
        labels();
        int[] filled = new int[9];
        wholeMethod(filled);
        assert filled[8] == 8;
    }

    static void endsOfTheRanges() {
        long trips = 0;
        //#omp parallel for reduction(+:trips)
        for (int i = Integer.MAX_VALUE - 9; i <= Integer.MAX_VALUE; i++) trips++;
        //#omp parallel for reduction(+:trips)
        for (int i = Integer.MIN_VALUE; i < Integer.MAX_VALUE; i += 1 << 28) trips += 100;
        //#omp parallel for reduction(+:trips)
        for (long i = Long.MAX_VALUE; i >= Long.MIN_VALUE; i -= 1L << 61) trips += 10_000;
        assert trips == 10 + 1600 + 80_000 : trips;
    }

    static int bound() {
        boundCalls++;
        return 10;
    }

    static void headers() {
        int[] values = {1, 2, 3};
        long sum = 0;
        int step = 2;
        boundCalls = 0;
        for (@ParallelFor(reduction = "+:sum") int i = 0; bound() > i; i = i + step) sum += i;
        assert sum == 20 && boundCalls == 1;
        for (@ParallelFor(reduction = "+:sum") int i = 0, n = values.length; i != n; ++i) sum += values[i] * n;
        assert sum == 38;
        for (@ParallelFor(reduction = "+:sum") var i = 4L; i > 0; i = i - 1) sum += i << 32;
        assert sum == 38 + (10L << 32);
        sum = 0;
        for (@ParallelFor(reduction = "+:sum") var i = 0; i < Math.sqrt(10); i++) sum += i;
        assert sum == 6;
        step = -3;
        //#omp parallel for reduction(+:sum)
        for (int i = 9; // from the top
                i >= 0;
                i += step) sum += i;
        assert sum == 24;
        try {
            for (@ParallelFor int i = 0; i < 9; i += step) values[0] = i;
            assert false;
        } catch (IllegalArgumentException e) {
            assert e.getMessage().startsWith("LoopForms.java:59: the loop never ends") : e;
        }
    }

    static void countersDeclaredEarlier() {
        int i, j;
        var k = 0L;
        int[][] grid = new int[20][20];
        //#pragma omp parallel for private(j)
        for (i = 0; i < 20; i++)
            for (j = 0; j < 20; j++) grid[i][j] = i * j;
        assert i == 20 && grid[19][19] == 361;
        //#omp parallel for lastprivate(k)
        for (k = 1; k < 20; k += 4) grid[(int) k][0] = 1;
        assert k == 21;
        //#omp parallel for
        for (global = 0; global < 20; global++)
            //#omp parallel for
            for (j = 0; j < 20; j++) grid[global][j] = -1;
        assert global == 20 && grid[7][7] == -1;
    }

    static void enhanced() {
        AtomicLong sum = new AtomicLong();
        List<? extends Number> wild = List.of(1, 2L);
        for (@ParallelFor final int value : new int[] {1, 2, 3}) sum.addAndGet(value);
        for (@ParallelFor var word : new String[] {"ab", "c"}) sum.addAndGet(word.length());
        for (@ParallelFor long value : new LinkedList<>(List.of(10, 20))) sum.addAndGet(value);
        for (@ParallelFor Number value : wild) sum.addAndGet(value.longValue());
        //#omp parallel for
        for (int row[] : new ArrayDeque<>(List.of(new int[4], new int[5]))) {
            Runnable add = () -> sum.addAndGet(row.length);
            add.run();
        }
        assert sum.get() == 51 : sum;
    }

    static void labels() {
        int count = 0;
        //#omp parallel for reduction(+:count)
        rows: for (int i = 0; i < 10; i++) {
            for (int j = 0; ; j++) {
                if (j == i) continue rows;
                count++;
            }
        }
        again:
        //#omp region
        //#omp parallel for reduction(+:count)
        for (int i = 10; i > 0; i--) {
            if (i % 2 == 0) continue again;
            switch (i) {
                case 1: break;
                default: count++;
            }
        }
        if (count > 0)
            //#omp parallel for reduction(+:count)
            for (int i = 0; i < 3; i++) count++;
        else count = -1;
        assert count == 45 + 4 + 3 : count;
    }

    @ParallelFor
    static void wholeMethod(int[] values) {
        for (int i = 0; i < values.length; i++) values[i] = i;
    }
}
