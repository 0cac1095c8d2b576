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
}
