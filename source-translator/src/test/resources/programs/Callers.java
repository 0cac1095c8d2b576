import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.Omp;

/** What a construct takes from the thread that meets it, and what it leaves there. */
class Callers {
    private static int own = -1;
    //#omp threadprivate(own)

    public static void main(String[] args) throws Exception {
        eachCallerKeepsItsThreadPrivates();
        workersUseTheContextClassLoader();
        anInterruptIsKept();
        nowaitLoopsRunFarAhead();
        overflowsLeaveTheRuntimeUsable();
    }

    static void eachCallerKeepsItsThreadPrivates() throws Exception {
        int threads = Math.min(7, Omp.getMaxThreads());
        List<FutureTask<Void>> callers = new ArrayList<>();
        for (int caller = 0; caller < 3; caller++) {
            int base = 1000 * caller;
            FutureTask<Void> run = new FutureTask<>(() -> keepThreadPrivates(threads, base), null);
            callers.add(run);
            new Thread(run).start();
        }
        for (FutureTask<Void> caller : callers) caller.get();
    }

    static void keepThreadPrivates(int threads, int base) {
        Omp.setNumThreads(threads);
        for (int round = 0; round < 20; round++) {
            int first = base + round;
            //#omp parallel
            own = first + Omp.getThreadNum();
            //#omp task
            Thread.onSpinWait();
            //#omp parallel
            assert own == first + Omp.getThreadNum();
            //#omp parallel for schedule(static, 1)
            for (int i = 0; i < threads; i++) assert own == first + i;
        }
    }

    static void workersUseTheContextClassLoader() throws Exception {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[0])) {
            Thread.currentThread().setContextClassLoader(loader);
            //#omp parallel
            assert Thread.currentThread().getContextClassLoader() == loader;
            //#omp taskloop
            for (int i = 0; i < 1000; i++) assert Thread.currentThread().getContextClassLoader() == loader;
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    static void anInterruptIsKept() {
        int arrived = 0;
        Thread.currentThread().interrupt();
        //#omp parallel reduction(+:arrived)
        {
            //#omp barrier
            arrived++;
        }
        assert Thread.interrupted() && arrived == Omp.getMaxThreads();
    }

    static void nowaitLoopsRunFarAhead() {
        AtomicInteger count = new AtomicInteger();
        //#omp parallel
        for (int round = 0; round < 600; round++) {
            //#omp for nowait schedule(dynamic)
            for (int i = 0; i < 3; i++) count.incrementAndGet();
        }
        assert count.get() == 1800;
    }

    static void recurseThroughBarriers(AtomicInteger depth) {
        //#omp single
        depth.incrementAndGet();
        recurseThroughBarriers(depth);
    }

    static void overflowsLeaveTheRuntimeUsable() throws Exception {
        AtomicInteger depth = new AtomicInteger();
        FutureTask<Boolean> overflowed = new FutureTask<>(() -> {
            try {
                //#omp parallel num_threads(2)
                recurseThroughBarriers(depth);
                return false;
            } catch (StackOverflowError e) {
                return Omp.getLevel() == 0;
            }
        });
        new Thread(null, overflowed, "small stack", 256 << 10).start();
        assert overflowed.get() && depth.get() > 0;
        anInterruptIsKept();
    }
}
