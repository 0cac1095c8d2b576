import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jompe.Omp;
import org.jompe.annotations.For;
import org.jompe.annotations.Single;

class Worksharing {
    //#omp declare reduction(concat : List<Integer> : omp_out.addAll(omp_in)) initializer(omp_priv = new ArrayList<>())
    //#omp declare reduction(+ : java.math.BigInteger : omp_out = omp_out.add(omp_in)) \
    // initializer(omp_priv = java.math.BigInteger.ZERO)
    //#omp declare reduction(absmax : int, long : Math.abs(omp_in) > Math.abs(omp_out) ? omp_in : omp_out)

    public static void main(String[] args) {
        loops();
        orphans();
        singles();
        sections();
        ordered();
        collapsed();
        declared();
        objectiveOfATeam();
    }

    static void loops() {
        int[] a = new int[1000], histogram = new int[3];
        long sum = 0;
        int i, last = 5;
        double real = 0;
        //#omp parallel
        {
            //#omp for nowait
            for (i = 0; i < 1000; i++) a[i] = i;
            //#omp for simd reduction(+:sum, histogram) nowait
            for (i = 0; i < 1000; i++) {
                sum += a[i];
                histogram[i % 3]++;
            }
            for (@For(schedule = "dynamic, 3", reduction = "+:sum, real", firstprivate = "last", lastprivate = "last") int j = 0; j < 100; j++) {
                assert last >= 5;
                sum++;
                real += 0.5;
                last = j + 5;
            }
            assert sum == 499_600 && histogram[0] == 334 && last == 104 && real == 50;
            for (@For(schedule = "guided") int value : a) assert value < 1000;
            //#omp for schedule(auto)
            for (int j = 0; j < 0; j++) assert false;
        }
    }

    static long total(int n) {
        long total = 0;
        for (@For(reduction = "+:total") int i = 0; i < n; i++) total += i;
        return total;
    }

    static void orphans() {
        assert total(10) == 45;
        //#omp parallel
        {
            assert total(100) == 4950;
            //#omp single
            assert total(10) == 45;
        }
    }

    @Single
    static void once(AtomicInteger count) {
        count.incrementAndGet();
    }

    static void singles() {
        AtomicInteger count = new AtomicInteger();
        //#omp parallel
        {
            for (int round = 0; round < 50; round++) {
                //#omp single nowait
                count.incrementAndGet();
            }
            once(count);
            assert count.get() == 51;
            int chosen;
            String text = null;
            //#omp single copyprivate(chosen, text)
            {
                chosen = 4;
                text = "four";
            }
            assert text.length() == chosen;
        }
    }

    static void sections() {
        int first, second = 0, sum = 0, last = 0;
        //#omp parallel sections reduction(+:sum) lastprivate(last)
        {
            first = 1;
            sum += 1;
            //#omp section
            second = 2;
            sum += 10;
            //#omp section
            {
                sum += 100;
                last = 3;
            }
        }
        //#omp parallel
        //#omp sections reduction(+:sum)
        {
            //#omp section
            sum += 1000;
            //#omp section
            sum += 10_000;
        }
        assert first == 1 && second == 2 && sum == 11_111 && last == 3;
    }

    static void append(List<Integer> list, int value) {
        //#omp ordered
        list.add(value);
    }

    static void ordered() {
        List<Integer> even = IntStream.range(0, 100).map(i -> 2 * i).boxed().toList();
        for (Omp.ScheduleKind kind : Omp.ScheduleKind.values()) {
            for (int chunk = 0; chunk < 4; chunk += 3) {
                Omp.setSchedule(kind, chunk);
                List<Integer> one = new ArrayList<>(), other = new ArrayList<>();
                //#omp parallel for ordered schedule(runtime)
                for (int i = 0; i < 200; i++) if (i % 2 == 0) append(one, i);
                //#omp parallel
                //#omp for ordered schedule(runtime)
                for (int i = 0; i < 100; i++) {
                    //#omp ordered
                    other.add(2 * i);
                }
                assert one.equals(even) && other.equals(even);
            }
        }
        Omp.setSchedule(Omp.ScheduleKind.AUTO, 0);
    }

    static void collapsed() {
        long sum = 0, expected = 0;
        int i, j = -1, n = 30;
        for (i = 0; i < n; i++) for (j = i; j >= 0; j -= 2) for (int k = j; k <= i; k++) expected += i * 10_000 + j * 100 + k;
        //#omp parallel for collapse(3) reduction(+:sum)
        for (i = 0; i < n; i++) {
            for (j = i; j >= 0; j -= 2) {
                inner: for (var k = j; k <= i; k++) {
                    sum += i * 10_000 + j * 100 + k;
                    continue inner;
                }
            }
        }
        assert sum == expected && i == n && j == -1;
        int[][] grid = new int[7][11];
        int step = 2;
        //#omp parallel
        //#omp for collapse(2) schedule(dynamic, 3)
        for (int row = 6; row >= 0; row--)
            for (long column = 0; column < 11; column += step) grid[row][(int) column]++;
        for (int[] row : grid) assert row[0] == 1 && row[9] == 0 && row[10] == 1;
    }

    static void declared() {
        List<Integer> all = new ArrayList<>(List.of(-1));
        java.math.BigInteger big = java.math.BigInteger.ONE;
        long extreme = 0;
        //#omp parallel for reduction(concat:all) reduction(+:big) reduction(absmax:extreme)
        for (int i = 0; i < 500; i++) {
            all.add(i);
            big = big.add(java.math.BigInteger.valueOf(i));
            if (i > Math.abs(extreme)) extreme = -i;
        }
        assert all.equals(IntStream.range(-1, 500).boxed().toList()) && big.intValue() == 124_751 && extreme == -499;
    }

    static void objectiveOfATeam() {
        int stride = 1;
        for (int round = 0; round < 20; round++) {
            int covered = 0;
            //#omp parallel
            //#omp for objective(T : Q < 2) param(stride, range(1, 4, 1)) reduction(+:covered)
            for (int i = 0; i < 120; i += stride) covered += stride;
            assert covered == 120 && stride <= 2;
        }
    }
}
