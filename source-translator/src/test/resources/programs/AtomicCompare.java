import java.util.Arrays;

/** The forms of atomic compare, on elements and on variables. */
class AtomicCompare {
    static final int N = 2000;

    static void extremes() {
        long[] least = {Long.MAX_VALUE};
        double[] most = {0};
        int peak = 0;
        //#omp parallel for schedule(static, 1)
        for (int i = 0; i < N; i++) {
            //#omp atomic compare
            if (N - i < least[0]) least[0] = N - i;
            //#omp atomic compare
            most[0] = most[0] < i ? i : most[0];
            //#omp atomic compare
            if (peak < i) { peak = i; }
        }
        assert least[0] == 1 && most[0] == N - 1 && peak == N - 1;
    }

    static void oneThreadClaimsEach() {
        int[] parent = new int[N / 4];
        byte[] seen = new byte[N / 4];
        Object[] owner = new Object[N / 4];
        Arrays.fill(parent, -1);
        int claims = 0;
        //#omp parallel for schedule(static, 1) reduction(+:claims)
        for (int i = 0; i < N; i++) {
            boolean won;
            int before;
            Object after, mine = new Object();
            //#omp atomic compare capture weak fail(relaxed)
            {
                won = parent[i / 4] == -1;
                if (won) { parent[i / 4] = i; }
            }
            //#omp atomic compare capture
            { before = seen[i / 4]; if (seen[i / 4] == 0) seen[i / 4] = 1; }
            //#omp atomic compare capture
            { if (owner[i / 4] == null) owner[i / 4] = mine; after = owner[i / 4]; }
            claims += (won ? 1 : 0) + (before == 0 ? 1 : 0) + (after == mine ? 1 : 0);
            assert won == (parent[i / 4] == i);
        }
        assert claims == 3 * N / 4;
    }

    static void theNewValueIsEvaluatedOnlyIfNeeded() {
        int[] cell = {7};
        int calls = 0, found = 0;
        //#omp atomic compare capture
        if (cell[0] == 0) { cell[0] = ++calls; } else { found = cell[0]; }
        assert calls == 0 && found == 7;
        //#omp atomic compare capture
        { if (cell[0] == 7) cell[0] = ++calls; found = cell[0]; }
        assert calls == 1 && found == 1 && cell[0] == 1;
    }

    public static void main(String[] arguments) {
        extremes();
        oneThreadClaimsEach();
        theNewValueIsEvaluatedOnlyIfNeeded();
    }
}
