import java.util.Arrays;
import java.util.List;
import org.jompe.Omp;

class Reductions {
    static class Base {
        long inherited = 5;
    }

    static class Derived extends Base {
        static double shared = 1;
        int total = 1;

        void sum(int total) {
            //#omp parallel for reduction(+:this.total, inherited) reduction(max:Derived.shared)
            for (int i = 0; i < 100; i++) {
                this.total += total;
                this.inherited += i;
                shared = Math.max(Derived.shared, i);
            }
        }

        void sumThroughLambdas() {
            //#omp parallel for reduction(+:total)
            for (int i = 0; i < 100; i++) List.of(1, 2).forEach(value -> total += value);
        }
    }

    public static void main(String[] args) {
        operators();
        narrowTypes();
        arrays();
        sumsAreReproducible();
        Derived fields = new Derived();
        fields.sum(2);
        fields.sumThroughLambdas();
        assert fields.total == 501 && fields.inherited == 4955 && Derived.shared == 99;
    }

    static void operators() {
        int difference = 100, and = -1, or = 0, xor = 0, least = 7;
        var product = 3L;
        float most = -5;
        boolean all = true, any = false;
        //#omp parallel for reduction(-:difference) reduction(*:product) reduction(&:and) reduction(|:or) \
        //#omp reduction(^:xor) reduction(min:least) reduction(max:most)
        // reduction(&&:all)
        // reduction(||:
        // any)
        for (int i = 1; i <= 20; i++) {
            difference -= i;
            product *= i % 2 + 1;
            and &= ~(1 << i);
            or |= 1 << i;
            xor ^= i;
            least = Math.min(least, i + 10);
            if (-i > most) most = -i;
            all = all && i > 0;
            any = any || i == 13;
        }
        assert difference == -110 && product == 3 * 1024 && and == ~0x1ffffe && or == 0x1ffffe && xor == 20;
        assert least == 7 && most == -1 && all && any;
    }

    static void narrowTypes() {
        byte wrapped = 0;
        char last = 'a';
        short least = 100;
        double untouched = -0.0;
        //#omp parallel for reduction(+:wrapped) reduction(max:last) reduction(min:least) schedule(dynamic)
        for (int i = 0; i < 300; i++) {
            wrapped++;
            last = (char) Math.max(last, 0xff00 + i % 7);
            least = (short) Math.min(least, -i);
        }
        //#omp parallel for reduction(+:untouched)
        for (int i = 0; i < 0; i++) untouched += 1;
        assert wrapped == 44 && last == 0xff06 && least == -299 && 1 / untouched < 0;
    }

    static void arrays() {
        final int[] histogram = {1, 0, 0};
        var peaks = new double[] {-1, 5000};
        int[] alias = histogram;
        //#omp parallel for reduction(+:histogram[0:3]) /* as in C */ reduction(max:peaks)
        for (int i = 0; i < 3000; i++) {
            histogram[i % 3]++;
            peaks[i % 2] = Math.max(peaks[i % 2], i);
        }
        assert Arrays.equals(alias, new int[] {1001, 1000, 1000}) && peaks[0] == 2998 && peaks[1] == 5000;
    }

    static void sumsAreReproducible() {
        int threads = Omp.getMaxThreads();
        for (int n : new int[] {3, 100, 4099, 100_003}) {
            Omp.setNumThreads(1);
            double[] alone = sums(n);
            Omp.setNumThreads(threads);
            for (int run = 0; run < 5; run++) assert Arrays.equals(alone, sums(n));
        }
    }

    static double[] sums(int n) {
        double[] sums = new double[4];
        float single = 0;
        //#omp parallel for reduction(+:sums, single)
        for (int i = 0; i < n; i++) {
            sums[i % 3] += Math.sin(i) * 1e6 / (i + 1);
            single += 1f / (i + 1);
        }
        sums[3] = single;
        return sums;
    }
}
