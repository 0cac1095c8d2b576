import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jompe.Omp;
import org.jompe.annotations.ParallelFor;

class Schedules {
    public static void main(String[] args) {
        for (int n : new int[] {0, 1, 2, 5, 63, 1000, 20_011}) {
            eachIterationRunsOnce(n);
        }
        staticChunksGoInTurn();
        staticBlocksAreContiguous();
        monotonicChunksRise();
        numThreadsIsExact();
        aFalseIfKeepsTheCaller();
        nestedTeamsHaveOneThread();
    }

    static void eachIterationRunsOnce(int n) {
        AtomicIntegerArray runs = new AtomicIntegerArray(n);
        int chunk = 3;
        for (@ParallelFor int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "static") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "static, chunk") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "dynamic") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor("schedule(dynamic, chunk + 4)") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "monotonic: dynamic, 2") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "guided") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "guided, 5") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "auto") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (@ParallelFor(schedule = "runtime") int i = 0; i < n; i++) runs.incrementAndGet(i);
        for (int i = 0; i < n; i++) assert runs.get(i) == 10 : i + " of " + n;
    }

    static void staticChunksGoInTurn() {
        //#omp parallel for schedule(static, 4)
        for (int i = 0; i < 1001; i++) assert Omp.getThreadNum() == i / 4 % Omp.getNumThreads();
    }

    static void staticBlocksAreContiguous() {
        int threads = Omp.getMaxThreads();
        //#omp parallel for schedule(static)
        for (int i = 0; i < threads * 10; i++) assert Omp.getThreadNum() == i / 10;
    }

    static void monotonicChunksRise() {
        int previous = -1;
        //#omp parallel for schedule(monotonic: dynamic) firstprivate(previous)
        for (int i = 0; i < 5000; i++) {
            assert i > previous;
            previous = i;
        }
    }

    static void numThreadsIsExact() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        //#omp parallel for num_threads(5) schedule(static)
        for (int i = 0; i < 50; i++) {
            assert Omp.getNumThreads() == 5 && Omp.inParallel();
            threads.add(Thread.currentThread());
        }
        assert threads.size() == 5 && threads.contains(Thread.currentThread());
        assert !Omp.inParallel() && Omp.getLevel() == 0 && Omp.getNumThreads() == 1;
    }

    static void aFalseIfKeepsTheCaller() {
        Thread caller = Thread.currentThread();
        for (@ParallelFor(when = "caller == null", numThreads = "4") int i = 0; i < 100; i++) {
            assert Thread.currentThread() == caller && Omp.getNumThreads() == 1 && Omp.getLevel() == 1;
        }
    }

    static void nestedTeamsHaveOneThread() {
        long sum = 0;
        //#omp parallel for reduction(+:sum) num_threads(3)
        for (int i = 0; i < 30; i++)
            //#omp parallel for reduction(+:sum)
            for (int j = 0; j <= i; j++) {
                assert Omp.getNumThreads() == 1 && Omp.getLevel() == 2;
                sum += j;
            }
        assert sum == 4495 : sum;
    }
}
