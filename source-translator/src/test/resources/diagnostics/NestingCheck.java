class NestingCheck {
    void f() {
        //#omp parallel for
        for (int i = 0; i < 9; i++) {
            //#omp barrier
/*                 ^ cannot stand in a `parallel for` */
            //#omp for
/*                 ^ use `collapse` */
            for (int j = 0; j < 9; j++) {}
            //#omp ordered
/*                 ^ add `ordered` */
            f();
            //#omp section
/*                 ^ block of a `sections` */
        }
        //#omp critical
        //#omp single
/*             ^ cannot stand in a `critical` */
        f();
    }

    void inAtomic(int[] a) {
        //#omp atomic
        a[0] += count(() -> {
            //#omp atomic
/*                 ^ cannot stand inside an `atomic` */
            a[0]++;
        });
    }
}
