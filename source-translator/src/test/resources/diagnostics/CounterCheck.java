class CounterCheck {
    void f(int n) {
        //#omp parallel for
        for (double x = 0; x < n; x++) {}
/*                         ^ an `int` or a `long` */
        //#omp parallel for
        for (int i = 0; i < n; i--) {}
/*                      ^ does not bring `i` closer */
        //#omp parallel for
        for (int i = 0; i != n; i += 0) {}
/*                                   ^ does not bring `i` closer */
        //#omp parallel for
        for (int i = 0; i < n; i += 0.5) {}
/*                                  ^ whole number */
        //#omp parallel for
        for (int i = 0; i < n; i++) i += 2;
/*                                  ^ cannot change it */
    }
}
