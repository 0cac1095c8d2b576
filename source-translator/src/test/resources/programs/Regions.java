import java.util.HashSet;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jompe.annotations.ParallelFor;
import org.jompe.annotations.Region;

class Regions {
    enum Mode { FINE, COARSE }

    int scaling;
    Mode mode;
    final int built;

    @Region(name = "construction")
    Regions() {
        this(1);
        mode = null;
        scaling = 0;
    }

    @Region
    Regions(int built) {
        this.built = built;
    }

    public static void main(String[] args) {
        Regions regions = new Regions();
        Set<Integer> chosen = new HashSet<>();
        for (int frame = 0; frame < 300; frame++) chosen.add(regions.frame(25));
        assert Set.of(1, 2, 3).containsAll(chosen) : chosen;
        regions.paramsStartAtTheirBest();
        papersListing(30);
        assert jumps() == 3;
        try {
            unmeetable();
            assert false;
        } catch (RuntimeException e) {
            assert e.getMessage().contains("Regions.java") : e;
        }
    }

    @Region(objective = "E : T < 1 / fps; Q < 3", param = "scaling, range(1, 8, 1)")
    int frame(int fps) {
        int own = scaling;
        change();
        assert this.scaling == own;
        return own;
    }

    void change() {
        scaling = 99;
    }

    void paramsStartAtTheirBest() {
        String[] names = {"good", "bad", "ugly"};
        String name = "";
        boolean cheap = true;
        long rate = 0;
        double gain = 0;
        var inferred = Mode.COARSE;
        //#omp region param(mode) param(cheap) param(name, enum(names, 2)) param(inferred)
        // param(rate, range(24, 74, 10: 5, 0, 1)) param(gain, range(0.5 : 2 : 0.25))
        {
            IntSupplier length = () -> name.length();
            assert length.getAsInt() == 4;
        }
        assert mode == Mode.FINE && !cheap && name.equals("good") && rate == 74 && gain == 0.5 && inferred == mode;
    }

    static void papersListing(int f_rate) {
        int scaling = 0, rows = 24;
        for (int frame = 0; frame < 100; frame++) {
            int visited = 0;
            //#omp parallel for schedule(dynamic) objective(E : T < 1 / f_rate; Q < 3) param(scaling, range(1:8:1))
            // reduction(+:visited)
            for (int y = 0; y < rows; y += 2 * scaling) visited += 2 * scaling;
            assert visited == rows && scaling >= 1 && scaling <= 3;
            for (@ParallelFor(objective = "0.8*E + 0.2*T", name = "a \"quoted\" \\u000a name") int y = 0; y < 2; y++) {}
        }
    }

    static int jumps() {
        for (int i = 0; ; i++) {
            //#omp region objective(T)
            if (i < 3) continue;
            //#omp region
            block: {
                if (i < 3) break block;
                return i;
            }
        }
    }

    static void unmeetable() {
        int level = 0;
        //#omp region objective(E : Q < 0) param(level, range(1, 2, 1))
        assert level > 0;
    }
}
