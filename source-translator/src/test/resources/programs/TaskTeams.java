import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.Omp;

class TaskTeams {
    public static void main(String[] args) throws Exception {
        int threads = Omp.getMaxThreads();
        theTeamFollowsSetNumThreads();
        Omp.setNumThreads(threads);
        aLoopInATaskGetsThreads();
        settingsStayInTheirTask();
        finalAndIf();
        aLongChain();
        aNogroupFailureWaitsForItsJoin();
    }

    static void theTeamFollowsSetNumThreads() throws Exception {
        for (int threads = 2; threads <= 4; threads++) {
            Omp.setNumThreads(threads);
            CyclicBarrier all = new CyclicBarrier(threads);
            Set<Integer> numbers = ConcurrentHashMap.newKeySet();
            for (int i = 0; i < threads; i++) {
                //#omp task
                {
                    all.await(60, TimeUnit.SECONDS);
                    numbers.add(Omp.getThreadNum());
                    assert Omp.getNumThreads() == threads && Omp.getTeamSize(0) == 1;
                }
            }
            //#omp taskwait
            assert numbers.size() == threads;
        }
    }

    static void aLoopInATaskGetsThreads() throws Exception {
        int threads = Math.min(2, Omp.getMaxThreads());
        CountDownLatch started = new CountDownLatch(1);
        CyclicBarrier both = new CyclicBarrier(threads);
        //#omp task
        {
            started.countDown();
            //#omp parallel for schedule(dynamic)
            for (int i = 0; i < threads; i++) both.await(60, TimeUnit.SECONDS);
        }
        started.await();
    }

    static void settingsStayInTheirTask() {
        int threads = Omp.getMaxThreads();
        //#omp task if(false)
        {
            Omp.setNumThreads(11);
            //#omp task
            assert Omp.getMaxThreads() == 11;
        }
        //#omp taskwait
        assert Omp.getMaxThreads() == threads;
    }

    static void finalAndIf() {
        Thread caller = Thread.currentThread();
        //#omp task if(false)
        assert Thread.currentThread() == caller && !Omp.inFinal();
        //#omp task final(true)
        {
            boolean[] done = {false};
            //#omp task
            done[0] = Omp.inFinal();
            assert done[0];
        }
    }

    static void link(AtomicInteger left, IOException atTheEnd) throws IOException {
        if (left.decrementAndGet() == 0) throw atTheEnd;
        //#omp task
        link(left, atTheEnd);
    }

    static void aLongChain() {
        AtomicInteger left = new AtomicInteger(20_000);
        IOException atTheEnd = new IOException();
        try {
            //#omp parallel
            //#omp single
            //#omp taskgroup
            link(left, atTheEnd);
            assert false;
        } catch (IOException e) {
            assert e == atTheEnd && left.get() == 0;
        }
    }

    static void aNogroupFailureWaitsForItsJoin() {
        //#omp taskloop nogroup
        for (int i = 0; i < 10; i++) if (i == 5) throw new ArithmeticException();
        try {
            //#omp taskwait
            assert false;
        } catch (ArithmeticException expected) {
            assert expected.getSuppressed().length == 0;
        }
    }
}
