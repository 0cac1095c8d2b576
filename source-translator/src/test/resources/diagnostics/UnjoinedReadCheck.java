import org.jompe.Omp;
import org.jompe.annotations.Task;

class UnjoinedReadCheck {
    int f(int n) {
        @Task int joined = f(n - 1);
        Omp.taskwait();
        @Task int early = f(n - 2);
        return joined + early;
/*                      ^ call `Omp.taskwait()` first */
    }

    int skipped(int n) {
        @Task int a = f(n);
        if (n > 5) Omp.taskwait();
        n += a;
/*           ^ whatever the condition */
        @Task int b = f(n);
        if (n > 5) {
            //#omp taskwait
            return b;
        } else if (n > 2) {
            Omp.taskwait();
        }
        n += b;
/*           ^ has not joined its task */
        @Task int c = f(n);
        if (n > 5) Omp.taskwait();
        else n = c;
/*               ^ has not joined its task */
        @Task int d = f(n);
        switch (n) {
            case 1 -> Omp.taskwait();
            default -> n++;
        }
        n += d;
/*           ^ has not joined its task */
        @Task int e = f(n);
        switch (n) {
            case 1:
                Omp.taskwait();
        }
        return e;
/*             ^ has not joined its task */
    }

    int joined(int n) {
        @Task(when = "n > 5") int cutOff = f(n);
        if (n > 5) Omp.taskwait();
        n += cutOff;
        @Task int included = f(n);
        if (!Omp.inFinal()) Omp.taskwait();
        n += included;
        @Task int both = f(n);
        if (n > 5) Omp.taskwait();
        else {
            //#omp taskwait
        }
        n += both;
        @Task int either = f(n);
        if (n > 5) Omp.taskwait();
        if (n <= 5) Omp.taskwait();
        n += either;
        @Task int guarded = f(n);
        if (n > 5) Omp.taskwait();
        if (n > 5) f(guarded);
        f(n > 5 ? guarded : 0);
        if (n <= 5) return 0;
        n += guarded;
        @Task int left = f(n);
        if (n > 5) Omp.taskwait();
        else throw new IllegalStateException();
        n += left;
        @Task int exited = f(n);
        if (n > 5) Omp.taskwait();
        else System.exit(1);
        n += exited;
        @Task int once = f(n);
        for (int i = 0; i < n; i++) {
            if (i == 0) Omp.taskwait();
            f(once);
        }
        @Task int fallen = f(n);
        switch (n) {
            case 1:
                n++;
            default:
                Omp.taskwait();
        }
        n += fallen;
        @Task int inside = f(n);
        if (n > 5) {
            Omp.taskwait();
            return inside;
        }
        return n;
    }
}
