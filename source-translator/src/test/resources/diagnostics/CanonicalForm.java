class CanonicalForm {
    void f(int n, int j) {
        //#omp parallel for
        for (int i = 1; i < n; i *= 2) {}
/*                             ^ fixed step */
        //#omp parallel for
        for (int i = 1; i < n; i++, j++) {}
/*                                  ^ fixed step */
        //#omp parallel for
        for (int i = 1; i * i < n; i++) {}
/*                      ^ compare `i` with a bound */
        //#omp parallel for
        for (int i = 1; i < n - i; i++) {}
/*                              ^ cannot depend on `i` */
        //#omp parallel for
        for (; j < n; j++) {}
/*      ^ start by setting `j` */
        //#omp parallel for
        for (;;) {}
/*      ^ fixed step */
    }
}
