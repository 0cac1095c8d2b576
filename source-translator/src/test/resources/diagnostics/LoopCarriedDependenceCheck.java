class LoopCarriedDependenceCheck {
    void f(int[] a, int[] b, int n) {
        //#omp parallel for
        for (int i = 1; i < n; i++) a[i] = a[i - 1] + b[i + 1];
/*                                         ^ another iteration writes as `a[i]` */
        //#omp parallel for
        for (int i = n; i > 0; i -= 2) {
            int ahead = a[4 + i];
/*                      ^ another iteration writes */
            a[i] += ahead;
        }
        //#omp parallel for
        for (int i = 1; i < n; i += 2) a[i] = a[i - 1];
        //#omp parallel for
        for (int i = 0; i < 8; i++) a[i] = a[i + 8];
        //#omp parallel for
        for (int i = 1; i < n; i++) if (i % 2 == 0) a[i] = a[i - 1];
        //#omp parallel for shared(a)
        for (int i = 1; i < n; i++) a[i] = a[i - 1];
    }

    static final int HALF = 8, ONE = 1;

    void apart(int[] a, int base) {
        int four = HALF / 2;
        //#omp parallel for
        for (int i = HALF; i < 2 * HALF; i++) a[i] = a[i - 8];
        //#omp parallel for
        for (int i = base; i < base + four; i++) a[i + 4] = a[i];
        //#omp parallel for
        for (int i = 0x4; i > 0; i--) a[i + 4] = a[i];
    }

    void meeting(int[] a, int[][] grid, int n) {
        //#omp taskloop
        for (int i = 1; i < n; i += ONE) a[i] = a[i - 1];
/*                                              ^ writes as `a[i]` */
        //#omp parallel for
        for (int i = 1; i < n; i++) {
            for (int j = 0; j < n; j++) if (j == i) continue;
            a[i]++;
/*          ^ writes as `a[i - 1]` */
            a[i - 1] = 0;
        }
        //#omp parallel for collapse(2)
        for (int i = 0; i < n; i++) for (int j = 1; j < n; j++) grid[i][j] = grid[i][j - 1];
/*                                                                           ^ writes as `grid[i][j]` */
    }
}
