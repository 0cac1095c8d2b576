import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jompe.Omp;

/** Each class is initialised through a construct that has run before, with code that needs the class. */
class ClassInitialisation {
    static class ByTasks {
        static final AtomicInteger CALLS = new AtomicInteger();

        static {
            inTasks(() -> CALLS.incrementAndGet());
        }
    }

    static class ByTasksInATeam {
        static final AtomicInteger CALLS = new AtomicInteger();

        static {
            inTasks(new Runnable() {
                @Override
                public void run() {
                    CALLS.incrementAndGet();
                }
            });
        }
    }

    static class ByATeam {
        static final AtomicInteger CALLS = new AtomicInteger();

        static {
            inATeam(() -> CALLS.incrementAndGet());
        }
    }

    static class ByAnOrphanedLoop {
        static final int[] SQUARES = squares(100);
    }

    public static void main(String[] args) {
        //#omp task
        inTasks(() -> {});
        //#omp taskwait
        inATeam(() -> {});
        assert squares(3)[2] == 4;

        assert ByTasks.CALLS.get() == 4 && ByATeam.CALLS.get() == 1;
        //#omp parallel
        //#omp single
        assert ByTasksInATeam.CALLS.get() == 4;
        //#omp parallel
        assert ByAnOrphanedLoop.SQUARES[99] == 9801;
    }

    static void inTasks(Runnable callback) {
        for (int i = 0; i < 4; i++) {
            //#omp task
            callback.run();
        }
        LockSupport.parkNanos(2_000_000); // Time for a thief.
        //#omp taskwait
    }

    static void inATeam(Runnable callback) {
        //#omp parallel
        callback.run();
    }

    static int[] squares(int count) {
        int[] squares = new int[count];
        LockSupport.parkNanos(1_000_000);
        //#omp for
        for (int i = 0; i < count; i++) squares[i] = i * i;
        return squares;
    }
}
