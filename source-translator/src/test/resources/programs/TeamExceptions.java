import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.Omp;

class TeamExceptions {
    static final IOException THROWN = new IOException();

    interface Failing {
        void run() throws IOException;
    }

    public static void main(String[] args) {
        int threads = Omp.getMaxThreads();
        AtomicInteger unwound = new AtomicInteger(), caught = new AtomicInteger();
        expectThrown(() -> {
            //#omp parallel
            try {
                if (Omp.getThreadNum() == threads - 1) throw THROWN;
                //#omp barrier
                assert false;
            } finally {
                unwound.incrementAndGet();
            }
        });
        assert unwound.get() >= 1;
        expectThrown(() -> {
            //#omp parallel for ordered schedule(static, 1)
            for (int i = 0; i < 1000; i++) {
                if (i == 100) throw THROWN;
                //#omp ordered
                assert i < 100;
            }
        });
        expectThrown(() -> {
            //#omp parallel
            {
                //#omp for ordered nowait
                for (int i = 0; i < 1000; i++) {
                    try {
                        //#omp ordered
                        if (i == 100) throw THROWN; else assert i < 100;
                    } finally {
                        if (i == 100) java.util.concurrent.locks.LockSupport.parkNanos(2_000_000); // Time for the next.
                    }
                }
            }
        });
        //#omp parallel
        {
            try {
                //#omp for
                for (int i = 0; i < 1000; i++) if (i == 500) throw THROWN;
                assert false;
            } catch (IOException e) {
                caught.incrementAndGet();
            }
            //#omp barrier
            assert caught.get() == threads;
        }
        expectThrown(() -> alwaysThrows());
        tasks();
        mismatchedBarriers();
        runawayRecursion();
    }

    static int alwaysThrows() throws IOException {
        //#omp parallel
        throw THROWN;
    }

    static void tasks() {
        AtomicInteger progress = new AtomicInteger();
        expectThrown(() -> {
            //#omp task
            if (progress.get() >= 0) throw THROWN;
            progress.set(1);
            //#omp taskwait
            progress.set(2);
        });
        assert progress.get() == 1;
        expectThrown(() -> {
            //#omp parallel
            //#omp single nowait
            //#omp task
            //#omp task
            if (progress.get() >= 0) throw THROWN;
        });
        expectThrown(() -> {
            //#omp taskloop
            for (long i = 0; i < 1000; i++) if (i == 700) throw THROWN;
            assert false;
        });
    }

    static void mismatchedBarriers() {
        try {
            //#omp parallel num_threads(3)
            if (Omp.getThreadNum() == 1) Omp.barrier();
            assert false;
        } catch (IllegalStateException e) {
            assert e.getMessage().matches("TeamExceptions.java:\\d+: .*the same barriers.*");
        }
    }

    static void recurse() {
        //#omp task
        Thread.onSpinWait();
        recurse();
    }

    static void runawayRecursion() {
        try {
            recurse();
            assert false;
        } catch (StackOverflowError e) {
            assert !Omp.inExplicitTask();
        }
    }

    static void expectThrown(Failing construct) {
        try {
            construct.run();
            assert false;
        } catch (IOException e) {
            assert e == THROWN && e.getSuppressed().length == 0 && Omp.getLevel() == 0;
        }
    }
}
