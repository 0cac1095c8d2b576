import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reductions of objects, and of arrays of arrays. */
class Combiners<E> {
    record Peak(int value, int at) {
        static Peak max(Peak left, Peak right) {
            return right.value > left.value ? right : left;
        }
    }

    //#omp declare reduction(times : BigInteger : omp_out.multiply(omp_in)) initializer(omp_priv = BigInteger.ONE)
    //#omp declare reduction(highest : Peak : Peak.max(omp_out, omp_in)) initializer(omp_priv = omp_orig)
    //#omp declare reduction(larger : long : Math.max(omp_out, omp_in))
    //#omp declare reduction(text : StringBuilder : omp_out.append(omp_in))
    //#omp declare reduction(fresh : int[] : new int[] {omp_out[0] + omp_in[0]}.clone()) initializer(omp_priv = new int[1])
    //#omp declare reduction(ofClass : List<E> : omp_out.addAll(omp_in)) initializer(omp_priv = new ArrayList<>())
    //#omp declare reduction(ofMethod : List<T> : omp_out.addAll(omp_in)) initializer(omp_priv = new ArrayList<>())

    static void callsThatReturnTheResult() {
        BigInteger factorial = BigInteger.ONE;
        Peak peak = new Peak(-1, -1);
        long largest = 0;
        final StringBuilder digits = new StringBuilder();
        //#omp parallel for reduction(times : factorial) reduction(highest : peak) reduction(larger : largest)
        // reduction(text : digits)
        for (int i = 1; i < 10; i++) {
            factorial = factorial.multiply(BigInteger.valueOf(i));
            peak = Peak.max(peak, new Peak(i * 3 % 10, i));
            largest = Math.max(largest, i);
            digits.append(i);
        }
        assert factorial.intValue() == 362_880 && peak.equals(new Peak(9, 3)) && largest == 9;
        assert digits.toString().equals("123456789");
    }

    static void aResultIsNeverDropped() {
        int[] total = {0};
        try {
            //#omp parallel for reduction(fresh : total)
            for (int i = 0; i < 9; i++) total[0] += i;
            assert false;
        } catch (IllegalStateException refused) {
            assert refused.getMessage().contains("omp_out = ...");
        }
    }

    List<E> copy(List<E> elements) {
        ArrayList<E> all = new ArrayList<>();
        //#omp parallel for reduction(ofClass : all)
        for (E element : elements) all.add(element);
        return all;
    }

    static <T extends Comparable<T>> List<T> above(T limit, List<T> elements) {
        List<T> kept = new ArrayList<>();
        //#omp parallel for reduction(ofMethod : kept)
        for (T element : elements) if (element.compareTo(limit) > 0) kept.add(element);
        return kept;
    }

    static void arraysOfArrays() {
        double[][] sums = new double[3][2];
        int[][][] least = {{{50}, {50, 50}, null}};
        double[] row = sums[2];
        //#omp parallel for reduction(+:sums[:3][:sums[0].length]) reduction(min:least)
        for (int i = 0; i < 12; i++) {
            sums[i % 3][i % 2] += i;
            least[0][1][i % 2] = Math.min(least[0][1][i % 2], i + 1);
        }
        assert Arrays.deepToString(sums).equals("[[6.0, 12.0], [14.0, 8.0], [10.0, 16.0]]") && sums[2] == row;
        assert Arrays.deepToString(least).equals("[[[50], [1, 2], null]]");
    }

    public static void main(String[] arguments) {
        callsThatReturnTheResult();
        aResultIsNeverDropped();
        assert new Combiners<String>().copy(List.of("a", "b", "c")).equals(List.of("a", "b", "c"));
        assert above(2, List.of(5, 1, 3)).equals(List.of(5, 3));
        arraysOfArrays();
    }
}
