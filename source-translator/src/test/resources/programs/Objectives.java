import java.util.Arrays;
import org.jompe.Omp;

/** The optimizer may resize a team only where nobody can tell from the result. */
class Objectives {
    public static void main(String[] args) {
        int threads = Omp.getMaxThreads();
        Omp.setNumThreads(1);
        double[] alone = sums();
        Omp.setNumThreads(Math.min(7, threads));
        for (int execution = 0; execution < 60; execution++) {
            assert Arrays.equals(sums(), alone);
            teamsKeepTheirSize();
        }
    }

    static double[] sums() {
        double[] bins = new double[3];
        double sum = 0;
        //#omp parallel for objective(E) reduction(+:bins)
        for (int i = 1; i < 3000; i++) bins[i % 3] += 1.0 / i;
        //#omp taskloop objective(E) reduction(+:bins, sum)
        for (int i = 1; i < 3000; i++) {
            bins[i % 3] += 0.1 / i;
            sum += 0.3 / i;
        }
        //#omp task objective(T) shared(sum)
        bins[0] += sum;
        //#omp taskwait
        return bins;
    }

    static void teamsKeepTheirSize() {
        int threads = Omp.getMaxThreads();
        double sum = 0;
        //#omp parallel objective(E) num_threads(3)
        assert Omp.getNumThreads() == 3;
        //#omp parallel objective(E)
        {
            assert Omp.getNumThreads() == threads;
            //#omp for objective(T) reduction(+:sum)
            for (int i = 0; i < 100; i++) sum += 0.5;
        }
        assert sum == 50;
    }
}
