import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** A local in a depend clause stands for its object, however often it is assigned, and so does a call. */
class DependOnLocals {
    static class Box {
        volatile int value;
        Box next;

        void slowlyAdd(int more) {
            int old = value;
            LockSupport.parkNanos(1_000_000);
            value = old + more;
        }
    }

    static void filledIn() {
        Box[] boxes = new Box[4];
        for (int i = 0; i < boxes.length; i++) {
            Box target = boxes[i];
            if (target == null) target = boxes[i] = new Box();
            //#omp task depend(out: target)
            target.slowlyAdd(1);
            Box source;
            source = boxes[i];
            //#omp task depend(in: source)
            assert source.value == 1;
        }
    }

    static void declaredAtTheTop() {
        Box first = new Box(), target, source;
        first.next = new Box();
        for (target = first; target != null; target = target.next) {
            //#omp task depend(out: target)
            target.slowlyAdd(1);
            source = target;
            //#omp task depend(in: source)
            assert source.value == 1;
        }
    }

    /** As in C, where the item is the pointer. */
    static void stillTheVariable() {
        Box total = new Box();
        for (Box token = new Box(); token.value < 4; token = box(token.value + 1)) {
            //#omp task depend(inout: token)
            total.slowlyAdd(1);
        }
        //#omp taskwait
        assert total.value == 4;
    }

    static void assignedByATask() {
        Box made = null;
        //#omp task depend(out: made) shared(made)
        { Box box = new Box(); box.slowlyAdd(1); made = box; }
        //#omp task depend(in: made) shared(made)
        assert made.value == 1;
    }

    /** Each pass has a variable of its own, so the tasks meet. */
    static void independent() {
        CountDownLatch both = new CountDownLatch(2);
        //#omp parallel num_threads(2)
        //#omp single
        for (int i = 0; i < 2; i++) {
            Box own = null;
            if (own == null) own = new Box();
            //#omp task depend(inout: own)
            meet(both);
        }
    }

    static void meet(CountDownLatch both) {
        both.countDown();
        try {
            assert both.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static Box box(int value) {
        Box box = new Box();
        box.value = value;
        return box;
    }

    static void returnedByACall() {
        List<Box> boxes = Arrays.asList(new Box(), new Box(), null);
        Box first = boxes.get(0);
        //#omp task depend(out: first)
        first.slowlyAdd(1);
        //#omp task depend(in: boxes.get(0), boxes.get(2)) depend(out: boxes.get(1))
        boxes.get(1).slowlyAdd(boxes.get(0).value);
        //#omp task depend(in: boxes.get(1))
        assert boxes.get(1).value == 1;
    }

    static void callsThatCannotOrder() {
        assert refusal(() -> box(1)).contains("another object each time");
        assert refusal(() -> 1).contains("a value, not an object");
        assert refusal(() -> null).matches("DependOnLocals.java:\\d+: in `depend`, `item.get\\(\\)` returned null.*");
    }

    static String refusal(Supplier<Object> item) {
        try {
            //#omp task depend(out: item.get())
            item.get();
            return "";
        } catch (IllegalArgumentException refused) {
            return refused.getMessage();
        }
    }

    public static void main(String[] arguments) {
        returnedByACall();
        callsThatCannotOrder();
        filledIn();
        declaredAtTheTop();
        stillTheVariable();
        assignedByATask();
        independent();
    }
}
