import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jompe.Omp;
import org.jompe.Report;
import org.jompe.annotations.ParallelFor;
import org.jompe.annotations.Region;
import org.jompe.annotations.Task;
import org.jompe.embed.Jompe;
import org.jompe.embed.Tasks;

/** The code around the manual's excerpts, in the order of language, embedding, porting and objectives. */
public class Excerpts {
    record Node(Node left, Node right) {}

    record Frame(String name) {}

    static final int N = 9;
    static double u[][] = new double[N][N], v[][] = new double[N][N], err;

    //#omp declare reduction(concat : List<Long> : omp_out.addAll(omp_in)) initializer(omp_priv = new ArrayList<>())

    static Jompe jompe;
    int scaling = 1, fps = 30;

    public static void main(String[] args) {
        System.out.println("sums " + twice(100));
        System.out.println("fib " + fib(10));
        System.out.println("squares " + squares(5));
        try (Jompe opened = Jompe.builder().threads(3).open()) {
            jompe = opened;
            System.out.println("size " + size(new Node(new Node(null, null), new Node(null, null))));
        }
        System.out.println("error " + relax());
        new Excerpts().show(new Frame("shown"));
        report(1, 0.04);
    }

    static long twice(int n) {
        long sum = 0;
        for (@ParallelFor(schedule = "dynamic, 4", reduction = "+:sum") int i = 0; i < n; i++) sum += f(i);

        //#omp parallel for schedule(dynamic, 4) reduction(+:sum)
        for (int i = 0; i < n; i++) sum += f(i);
        return sum;
    }

    static int f(int i) {
        return i;
    }

    static long fib(int n) {
        if (n < 2) return n;
        @Task long a = fib(n - 1);
        long b = fib(n - 2);
        Omp.taskwait();
        return a + b;
    }

    static List<Long> squares(int count) {
        List<Long> squares = new ArrayList<>();
        //#omp parallel for reduction(concat : squares)
        for (long i = 0; i < count; i++) squares.add(i * i);
        return squares;
    }

    static long size(Node node) {
        if (node == null) return 0;
        try (Tasks tasks = jompe.tasks()) {
            Supplier<Long> left = tasks.fork(() -> size(node.left));
            long right = size(node.right);
            tasks.join();
            return left.get() + right + 1;
        }
    }

    static double relax() {
        u[0][1] = 1;
        int i, j; double tmp[] = new double[4], d;
        //#pragma omp parallel for private(j, d) firstprivate(tmp) \
        //        reduction(max:err) schedule(static)
        for (i = 1; i < N-1; i++)
          for (j = 1; j < N-1; j++) {
            tmp[0] = u[i-1][j]; tmp[1] = u[i+1][j]; tmp[2] = u[i][j-1]; tmp[3] = u[i][j+1];
            v[i][j] = (tmp[0] + tmp[1] + tmp[2] + tmp[3]) / 4;
            d = Math.abs(v[i][j] - u[i][j]);
            if (d > err) err = d;
          }
        return err;
    }

    @Region(name = "show", objective = "E : T < 1.0 / fps; Q < 3", param = "scaling, range(1, 8, 1)")
    void show(Frame frame) {
        System.out.println(frame.name());
    }

    static void report(int frames, double seconds) {
        Report.note("frames per second", frames / seconds);
        System.err.print(Report.current().toText()); // or toJson(), toHtml()
    }
}
