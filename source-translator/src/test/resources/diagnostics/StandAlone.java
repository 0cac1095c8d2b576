class StandAlone {
    //#omp barrier
/*         ^ directly in a block */
    int field = switch (1) {
        default -> {
            //#omp task
/*                 ^ needs a method around it */
            toString();
            yield 1;
        }
    };

    void f(int n, int[] a) {
        if (n > 0)
            //#omp taskwait
/*                 ^ directly in a block */
            n++;
        //#omp threadprivate(field)
/*             ^ body of a class */
        //#omp atomic
        n = 1;
/*      ^ not an `atomic update` */
        //#omp atomic capture
        n++;
/*      ^ not an `atomic capture` */
        //#omp parallel for
        for (int i = 0; i < 9; i++) {
            //#omp atomic compare
            if (i > 0) n = i;
/*          ^ not an `atomic compare` */
        }
        //#omp parallel for collapse(2)
        for (int i = 0; i < n; i++) {
/*                                  ^ nothing between them */
            a[i] = 0;
            for (int j = 0; j < n; j++) {}
        }
        //#omp parallel for collapse(2)
        for (int i = 0; i < n; i++)
            //#omp simd
/*                 ^ between collapsed loops */
            for (int j = 0; j < n; j++) {}
        //#omp task depend(a)
/*                         ^ needs a type */
        n++;
        //#omp parallel fro
/*                      ^ did you mean `for`? */
        n++;
    }
}
