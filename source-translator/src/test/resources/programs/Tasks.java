import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.Omp;
import org.jompe.annotations.Task;
import org.jompe.annotations.Taskloop;

class Tasks {
    static final long AT_START = fib(12);

    int field;

    public static void main(String[] args) throws Exception {
        assert fib(22) == 17_711 && fibInC(18) == 2584 && AT_START == 144;
        //#omp parallel
        //#omp single
        assert fib(18) == 2584;
        aMethodJoinsItsTasks();
        tasksRunSideBySide();
        capturing(1);
        new Tasks().dependences();
        groups();
        taskloops();
        inAParallelLoop();
        aCalleeJoinsNothing();
        anArrayIsItsFirstElement();
    }

    static void waitOnly() {
        Omp.taskwait();
    }

    static void aCalleeJoinsNothing() {
        boolean passed = false;
        try {
            //#omp task
            if (AT_START > 0) throw new IllegalStateException();
            waitOnly();
            passed = true;
            Omp.taskwait();
            assert false;
        } catch (IllegalStateException e) {
            assert passed;
        }
    }

    static void anArrayIsItsFirstElement() throws InterruptedException {
        int[] values = new int[8];
        //#omp task depend(out: values[0:8])
        {
            Thread.sleep(2);
            values[7] = 1;
        }
        //#omp task depend(in: values)
        assert values[7] == 1;
    }

    static long fib(int n) {
        if (n < 2) return n;
        @Task var a = fib(n - 1);
        long b = fib(n - 2);
        Omp.taskwait();
        return a + b;
    }

    static int fibInC(int n) {
        int x, y;
        if (n < 2) return n;
        //#pragma omp task shared(x) final(n < 8) untied mergeable priority(n)
        x = fibInC(n - 1);
        //#pragma omp task shared(y) if(n > 5)
        y = fibInC(n - 2);
        //#pragma omp taskyield
        //#pragma omp taskwait
        return x + y;
    }

    static void spawn(AtomicInteger count, int tasks) {
        for (int i = 0; i < tasks; i++) {
            //#omp task
            {
                assert Omp.inExplicitTask() && Omp.getThreadNum() < Omp.getNumThreads();
                //#omp task
                count.addAndGet(i);
            }
        }
    }

    static void aMethodJoinsItsTasks() {
        AtomicInteger count = new AtomicInteger();
        spawn(count, 1000);
        assert count.get() == 499_500 && !Omp.inExplicitTask();
        //#omp parallel
        {
            //#omp masked
            spawn(count, 1000);
            //#omp barrier
            assert count.get() == 999_000;
        }
    }

    static void tasksRunSideBySide() throws Exception {
        int threads = Math.min(7, Omp.getMaxThreads());
        CyclicBarrier all = new CyclicBarrier(threads);
        for (int i = 0; i < threads; i++) {
            //#omp task
            all.await();
        }
    }

    static void capturing(int parameter) {
        int[] copied = {1}, referenced = {1};
        int value = 1;
        @Task final int[] literal = {parameter, 2};
        //#omp task firstprivate(copied) shared(parameter)
        {
            value += copied[0];
            referenced[0] = value;
            parameter += 10;
        }
        copied[0] = value = 100;
        //#omp taskwait
        Runnable later = () -> { assert literal[1] == 2; };
        later.run();
        assert referenced[0] == 2 && parameter == 11 && value == 100;
    }

    void dependences() {
        int n = 12, x = 0;
        long[][] paths = new long[n][n];
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                //#omp task depend(in: paths[Math.max(0, i - 1)][j], paths[i][Math.max(0, j - 1)]) depend(out: paths[i][j:1])
                paths[i][j] = i == 0 || j == 0 ? 1 : paths[i - 1][j] + paths[i][j - 1];
            }
        for (int i = 0; i < 3000; i++) {
            //#omp task depend(inout: x, order, field) shared(x)
            order.add(x++ + field++);
            //#omp task depend(in: x) shared(x) if(i % 100 != 0)
            assert x == i + 1;
        }
        @Task(depend = {"in: x", "out: twice"}, shared = "x") int twice = 2 * x;
        @Task(depend = "in: twice") int more = twice + 1;
        Omp.taskwait();
        assert paths[n - 1][n - 1] == 705_432 && order.get(2999) == 5998 && more == 6001;
    }

    static void groups() {
        AtomicInteger count = new AtomicInteger();
        //#omp parallel
        //#omp single
        {
            //#omp taskgroup
            spawn(count, 100);
            assert count.get() == 4950;
        }
    }

    static double harmonic(int n) {
        double sum = 0;
        for (@Taskloop(reduction = "+:sum") int i = 1; i <= n; i++) sum += 1.0 / i;
        return sum;
    }

    static void taskloops() {
        int threads = Omp.getMaxThreads(), last = 0, tasks = 0;
        double together = harmonic(10_007);
        Omp.setNumThreads(1);
        assert together == harmonic(10_007);
        Omp.setNumThreads(threads);
        boolean fresh = true;
        //#omp taskloop grainsize(10) firstprivate(fresh) reduction(+:tasks) lastprivate(last)
        for (int i = 0; i < 105; i++) {
            if (fresh) tasks++;
            fresh = false;
            last = i;
        }
        assert tasks == 10 && last == 104;
        AtomicInteger count = new AtomicInteger();
        //#omp taskloop num_tasks(7) nogroup collapse(2)
        for (int i = 0; i < 10; i++) for (int j = 0; j < i; j++) count.incrementAndGet();
        //#omp taskwait
        assert count.get() == 45;
    }

    static void inAParallelLoop() {
        AtomicInteger count = new AtomicInteger();
        //#omp parallel for
        for (int i = 0; i < 100; i++) {
            //#omp task
            count.addAndGet(i + (int) fib(3));
        }
        assert count.get() == 5150;
    }
}
