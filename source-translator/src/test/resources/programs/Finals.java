import java.io.IOException;
import java.io.StringReader;
import java.util.function.IntSupplier;
import org.jompe.Omp;
import org.jompe.annotations.Task;

/** What is final, effectively final or not yet assigned stays so for javac. */
class Finals {
    private static final StringReader OWN = new StringReader("d");
    //#omp threadprivate(OWN)

    final int field;
    int tasks;

    {
        //#omp task
        tasks++;
        if (hashCode() != hashCode()) {
            field = 1;
            throw new IllegalStateException();
        }
    }

    Finals() {
        field = 2;
    }

    Finals(RuntimeException always) {
        //#omp parallel
        throw always;
    }

    static int pastOrdered(int n) {
        final int result;
        //#omp ordered
        if (n < 0) {
            result = 1;
            throw new IllegalArgumentException();
        }
        result = 2;
        return result;
    }

    static int endsInOrdered() {
        //#omp ordered
        throw new IllegalStateException();
    }

    static void privatesAreCaptured() {
        int inLambda, inClass;
        //#omp parallel private(inLambda, inClass)
        {
            inLambda = Omp.getThreadNum();
            inClass = inLambda + 1;
            IntSupplier lambda = () -> inLambda;
            IntSupplier object = new IntSupplier() {
                public int getAsInt() { return inClass; }
            };
            assert lambda.getAsInt() == Omp.getThreadNum() && object.getAsInt() == inLambda + 1;
        }
    }

    static void unassignedAroundATask() {
        int scratch;
        int[] squares = new int[9];
        //#omp task
        //#omp parallel for private(scratch)
        for (int i = 0; i < 9; i++) squares[i] = (scratch = i) * scratch;
        //#omp taskwait
        assert squares[8] == 64;
    }

    static void resources() throws IOException {
        @Task StringReader fromTask = new StringReader("a");
        StringReader shared, own;
        //#omp parallel num_threads(1)
        shared = new StringReader("b");
        //#omp parallel private(own)
        {
            own = new StringReader("c");
            try (own) { assert own.read() == 'c'; }
        }
        Omp.taskwait();
        try (fromTask;
                shared; OWN) {
            assert fromTask.read() == 'a' && shared.read() == 'b' && OWN.read() == 'd';
        }
        try {
            shared.read();
            assert false;
        } catch (IOException closed) {
            assert closed.getMessage().contains("closed");
        }
    }

    public static void main(String[] arguments) throws IOException {
        Finals made = new Finals();
        assert made.field == 2 && made.tasks == 1;
        RuntimeException always = new IllegalStateException();
        try {
            assert new Finals(always) == null;
        } catch (IllegalStateException thrown) {
            assert thrown == always;
        }
        assert pastOrdered(0) == 2;
        privatesAreCaptured();
        unassignedAroundATask();
        resources();
    }
}
