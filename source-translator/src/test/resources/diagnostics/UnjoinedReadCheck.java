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
}
