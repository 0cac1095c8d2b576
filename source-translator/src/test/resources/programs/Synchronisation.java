import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jompe.Omp;
import org.jompe.annotations.Critical;

class Synchronisation {
    static long total;
    static int guarded;
    double field;

    public static void main(String[] args) {
        criticals();
        atomics();
        flags();
        cancellation();
    }

    @Critical("guard")
    static int bump() {
        return ++guarded;
    }

    static void criticals() {
        int local = 0;
        //#omp parallel for
        for (int i = 0; i < 5000; i++) {
            bump();
            //#omp critical(guard)
            guarded++;
            //#omp critical
            {
                if (i % 2 == 0) continue;
                local++;
            }
        }
        assert guarded == 10_000 && local == 2500;
    }

    static void atomics() {
        Synchronisation object = new Synchronisation();
        byte[] bytes = new byte[1];
        double[] reals = {0, -1};
        int[] tickets = {0};
        int next = 0;
        AtomicInteger calls = new AtomicInteger();
        AtomicIntegerArray taken = new AtomicIntegerArray(8000);
        //#omp parallel for
        for (int i = 0; i < 2000; i++) {
            int ticket;
            final int old;
            //#omp atomic
            total += calls.incrementAndGet();
            //#omp atomic update
            object.field = 0.5 + object.field;
            //#omp atomic
            bytes[0]++;
            //#omp atomic seq_cst
            reals[calls.incrementAndGet() * 0] += 2;
            //#omp atomic
            reals[1] = Math.max(reals[1],
                    i);
            //#omp atomic capture
            ticket = next++;
            taken.incrementAndGet(ticket);
            //#omp atomic capture
            {
                old = tickets[0];
                tickets[0] += 2;
            }
            taken.incrementAndGet(4000 + old);
            //#omp atomic read
            ticket = tickets[0];
            assert ticket > old;
        }
        assert total > 0 && calls.get() == 4000 && object.field == 1000 && bytes[0] == (byte) 2000;
        assert reals[0] == 4000 && reals[1] == 1999;
        for (int i = 0; i < 2000; i++) assert taken.get(i) == 1 && taken.get(4000 + 2 * i) == 1;
    }

    static void flags() {
        int data = 0, ready = 0;
        //#omp parallel sections num_threads(2)
        {
            while (ready == 0) {
                //#omp flush(ready)
            }
            //#omp flush
            assert data == 42;
            //#omp section
            data = 42;
            //#omp atomic write
            ready = 1;
        }
    }

    static void cancellation() {
        long found = -1;
        //#omp parallel for reduction(max:found) schedule(monotonic: dynamic, 10)
        for (long i = 0; i < Long.MAX_VALUE; i++) {
            if (i % 1000 == 999) found = i;
            //#omp cancel for if(found > 0)
        }
        assert found % 1000 == 999;
        AtomicInteger unwound = new AtomicInteger(), after = new AtomicInteger();
        //#omp parallel
        {
            //#omp for
            for (int i = 0; i < Integer.MAX_VALUE; i++) {
                //#omp cancel for if(i == 5)
                //#omp cancellation point for
            }
            try {
                //#omp cancel parallel if(Omp.getThreadNum() == 0)
                //#omp barrier
                after.incrementAndGet();
            } finally {
                unwound.incrementAndGet();
            }
        }
        assert unwound.get() >= 1 && after.get() == 0;
        //#omp taskgroup
        for (int i = 0; i < 100_000; i++) {
            //#omp task
            {
                after.incrementAndGet();
                //#omp cancel taskgroup
                assert false;
            }
        }
        assert after.get() >= 1 && after.get() <= Omp.getMaxThreads();
    }
}
