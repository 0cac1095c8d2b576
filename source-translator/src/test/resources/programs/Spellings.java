import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.Omp;
import org.jompe.annotations.*;

class Spellings {
    static final AtomicInteger IN_TEAMS = new AtomicInteger();

    static void shortcuts() {
        int sum = 0, runs = 0, size = 0;
        //#omp parallel master taskloop simd num_threads(3) grainsize(2) reduction(+:sum)
        for (int i = 0; i < 9; i++) sum += i;
        //#omp parallel loop reduction(+:sum)
        for (int i = 0; i < 9; i++) sum += i;
        //#omp parallel masked filter(1) num_threads(2) reduction(+:runs)
        runs += 10 * Omp.getThreadNum();
        //#omp parallel num_threads(3)
        {
            //#omp masked taskloop reduction(+:runs)
            for (int i = 0; i < 4; i++) runs++;
            //#omp loop reduction(+:sum)
            for (int i = 0; i < 9; i++) sum += i;
        }
        //#omp parallel masked taskloop num_threads(2) if(taskloop: false) reduction(max:size)
        for (int i = 0; i < 1; i++) size = Omp.getNumThreads();
        assert sum == 3 * 36 && runs == 14 && size == 2;
        //#omp parallel masked taskloop num_threads(2) if(false) lastprivate(size)
        for (int i = 0; i < 1; i++) size = Omp.getNumThreads();
        assert size == 1;
    }

    public static void main(String[] args) {
        shortcuts();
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
        //#omp parallel for num_threads(3)
        // // if (args == null)
        for (int i = 0; i < 1; i++) count();
        //#omp parallel for num_threads(3)

        // if (args == null)
        for (int i = 0; i < 1; i++) count();
        assert IN_TEAMS.get() == 9 : IN_TEAMS;
        //#omp parallel for num_threads(3)
        // if (args == null)
        for (int i = 0; i < 1; i++) count();
        assert IN_TEAMS.get() == 9 : IN_TEAMS;
        int org = 1, java = 2, Math = 0;
        for (@ParallelFor(reduction = "max:Math", objective = "T") int i = 0; i < 3; i++) if (org + java > Math) Math = org + java;
        assert Math == 3;
    }

    static void count() {
        if (Omp.getNumThreads() == 3) IN_TEAMS.incrementAndGet();
    }
}
