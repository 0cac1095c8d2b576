import java.util.function.Supplier;

/** Constructs leave reachability, definite assignment and names as Java has them. */
class Reachability {
    static class java {}

    //#omp declare reduction(plus : int : omp_out += omp_in)

    final int size;

    Reachability(int kind) {
        if (kind == 0) {
            size = 0;
            //#omp region
            return;
        }
        switch (kind) {
            case 1:
                //#omp region
                { size = 1; break; }
            default:
                size = 2;
        }
    }

    static int everyCaseThrows(int k) {
        //#omp parallel
        switch (k) {
            case 1: throw new IllegalStateException();
            default: throw new IllegalArgumentException();
        }
    }

    static int neverEnds(int k) {
        //#omp single
        outer: while (true) {
            switch (k) {
                case 1: break;
                case 2: continue outer;
                default: do { k++; } while (true);
            }
        }
    }

    static int endsByItsLabel() {
        //#omp parallel
        outer: for (;;) {
            for (;;) break outer;
        }
        return 1;
    }

    static int endsInAFailingTask(boolean fails) {
        if (!fails) return 1;
        //#omp task
        throw new IllegalStateException();
    }

    static int declaredUnderAnEarlierCase(int k) {
        switch (k) {
            case 1:
                int blank, set = 1, next = set + 1;
                return set + next;
            default:
                //#omp parallel num_threads(1)
                blank = set = 2;
                return blank + set;
        }
    }

    static void assignedByALaterDeclarator() {
        int x, y = (x = 4) + 1;
        //#omp parallel num_threads(1)
        x = x + y;
        assert x == 9;
    }

    static void namedLikeClasses() {
        int String = 0, \u0073um = 0;
        String++;
        //#omp parallel for reduction(plus : sum)
        for (int i = 0; i < 4; i++) {
            Supplier<String> empty = String::new;
            sum += String + empty.get().length();
        }
        //#omp region
        assert sum == 4;
    }

    static void wrappedInsideItsName() {
        int sum = 0;
        // #omp parallel
        // for schedule(dynamic,
        // 4) reduction(+:sum)
        // for each number, add it
        for (int i = 0; i < 9; i++) sum += i;
        assert sum == 36;
    }

    public static void main(String[] arguments) {
        try {
            everyCaseThrows(1);
        } catch (RuntimeException e) {
            assert e instanceof IllegalStateException;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
        try {
            assert endsInAFailingTask(false) == 1 && endsInAFailingTask(true) == 1;
            assert false;
        } catch (IllegalStateException expected) {
            assert expected.getSuppressed().length == 0;
        }
        assert declaredUnderAnEarlierCase(1) == 3 && declaredUnderAnEarlierCase(2) == 4;
        assert new Reachability(0).size == 0 && new Reachability(1).size == 1;
        assert endsByItsLabel() == 1;
        assignedByALaterDeclarator();
        namedLikeClasses();
        wrappedInsideItsName();
    }
}
