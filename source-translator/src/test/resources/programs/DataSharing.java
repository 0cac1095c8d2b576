import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntSupplier;
import org.jompe.annotations.ParallelFor;

class DataSharing {
    static double scratch = 7;

    public static void main(String[] args) {
        privates();
        firstAndLast();
        sharedWrites(0);
        capturedReads();
        defaults();
    }

    static void privates() {
        int blank;
        var inferred = "kept";
        int[] out = new int[50];
        for (@ParallelFor(privates = "blank, inferred, scratch") int i = 0; i < 50; i++) {
            blank = i;
            inferred = "" + blank;
            scratch = inferred.length();
            out[i] = blank + (int) scratch;
        }
        assert inferred.equals("kept") && scratch == 7 && out[49] == 51;
    }

    static void firstAndLast() {
        int[] buffer = {1, 2};
        int[][] rows = {{3}};
        List<Integer> sharedAnyway = Collections.synchronizedList(new ArrayList<>());
        int offset = 10;
        long last = -1, both = 5;
        //#omp parallel for firstprivate(buffer, rows, sharedAnyway, offset, both) lastprivate(last, both, scratch)
        for (int i = 0; i < 100; i++) {
            assert buffer[1] == 2 && offset == 10 && both >= 5;
            buffer[0] = i;
            rows[0][0] = i;
            sharedAnyway.add(i);
            last = i * 2;
            both = i + offset;
            scratch = i;
            IntSupplier inLambda = () -> buffer[0];
            IntSupplier inClass = new IntSupplier() {
                @Override
                public int getAsInt() {
                    return rows[0][0];
                }
            };
            assert inLambda.getAsInt() == i && inClass.getAsInt() == i;
        }
        assert buffer[0] == 1 && rows[0][0] == 3 && sharedAnyway.size() == 100;
        assert last == 198 && both == 109 && scratch == 99;
        scratch = 7;
        //#omp parallel for lastprivate(last)
        for (int i = 0; i < 0; i++) last = i;
        assert last == 198;
    }

    static void sharedWrites(int parameter) {
        Object monitor = new Object();
        ReentrantLock lock = new ReentrantLock();
        boolean found = false;
        int blank;
        Integer boxed = null;
        var kind = monitor.getClass();
        List<? extends Number> numbers = List.of(1);
        //#omp parallel for shared(blank, boxed, kind, numbers)
        for (int i = 0; i < 1000; i++) {
            if (i == 500) found = true;
            synchronized (monitor) {
                parameter++;
            }
            if (i == 3) {
                blank = 1;
                boxed = blank;
                kind = String.class;
                numbers = List.of(2.5);
            }
        }
        long locked = 0;
        try {
            //#omp parallel for
            for (int i = 0; i < 1000; i++) {
                lock.lock();
                locked += i;
                lock.unlock();
            }
            //#omp parallel for shared(locked)
            for (int i = 0; i < 1; i++) {
                locked++;
                throw new IllegalStateException();
            }
        } catch (IllegalStateException e) {
            assert locked == 499_501;
        }
        assert found && parameter == 1000 && boxed == 1 && kind == String.class && numbers.get(0).equals(2.5);
    }

    static void assertPositive(int value) {
        assert value > 0;
    }

    static class HasSize {
        int size = -1;
    }

    static void capturedReads() {
        final int constant = 3;
        int size;
        size = 4;
        size++;
        List<Integer> seen = new ArrayList<>();
        seen = Collections.synchronizedList(seen);
        for (int round = 0; round < 2; round++) {
            //#omp parallel for
            for (int i = 0; i < size; i++) {
                switch (i) {
                    case constant -> assertPositive(round + size);
                    default -> seen.add(new HasSize() { int get() { return size; } }.get());
                }
                if (i == 0) seen.add(size);
            }
        }
        assert seen.size() == 10 && Collections.frequency(seen, -1) == 8 : seen;
    }

    static void defaults() {
        int[] out = new int[9];
        int temporary = 4;
        final int constant = 1;
        //#omp parallel for default(none) shared(out) private(temporary)
        for (int i = 0; i < 9; i++) out[i] = temporary = i + constant;
        //#omp parallel for default(firstprivate) shared(out)
        for (int i = 0; i < 9; i++) out[i] += temporary++ >= 4 ? 1 : 0;
        //#omp parallel for default(private) shared(out)
        for (int i = 0; i < 9; i++) out[i] += temporary = constant;
        assert temporary == 4 && out[8] == 11;
        var inferred = new int[2];
        //#omp parallel for default(firstprivate)
        for (int i = 0; i < 9; i++) out[i] = i;
        //#omp task default(firstprivate)
        inferred[0] = out[8];
        //#omp taskwait
        //#omp taskloop default(firstprivate)
        for (int i = 1; i < 2; i++) inferred[i] = out[7];
        assert inferred[0] == 8 && inferred[1] == 7;
        int blank, late;
        late = 2;
        //#omp parallel for default(firstprivate)
        for (int i = 0; i < 9; i++) {
            blank = i * late;
            out[i] = blank;
        }
        assert out[8] == 16;
    }
}
