import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.Omp;
import org.jompe.annotations.*;

class Spellings {
    static final AtomicInteger IN_TEAMS = new AtomicInteger();

    public static void main(String[] args) {
        IN_TEAMS.set(0);
        //#omp parallel for num_threads(3)
        for (int i = 0; i < 1; i++) count();
        // #pragma  omp parallel for, num_threads(3) // a remark, with schedule(nonsense)
        for (int i = 0; i < 1; i++) count();
        //omp parallel for \
        // num_threads(3)
        for (int i = 0; i < 1; i++) count();
        // omp parallel for if(!"//)".isEmpty()) num_threads(1 +
        // 2)
        // if the team is small, this prose is not a clause
        for (int i = 0; i < 1; i++) count();
        //#omp parallel for
        // num_threads(3)

        /* Other comments may stand between. */
        for (int i = 0; i < 1; i++) count();
        for (@ParallelFor("num_threads" + "(3)") int i = 0; i < 1; i++) count();
        for (@org.jompe.annotations.ParallelFor(
                        numThreads = """
                            1
                            + 2""",
                        collapse = 1,
                        schedule = "")
                int i = 0; i < 1; i++) count();
        assert IN_TEAMS.get() == 7 : IN_TEAMS;
        int org = 1, java = 2, Math = 0;
        for (@ParallelFor(reduction = "max:Math", objective = "T") int i = 0; i < 3; i++) if (org + java > Math) Math = org + java;
        assert Math == 3;
    }

    static void count() {
        if (Omp.getNumThreads() == 3) IN_TEAMS.incrementAndGet();
    }
}
