class DefaultNoneCheck {
    void f(int[] a, int b) {
        //#omp parallel for default(none) shared(a)
        for (int i = 0; i < 9; i++) a[i] = b + b;
/*                                         ^ add `shared(b)` */
    }
}
