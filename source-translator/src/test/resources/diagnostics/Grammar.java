class Grammar {
    void f(int n, int[] a) {
        //#omp paralel for
/*             ^ did you mean `parallel`? */
        for (int i = 0; i < n; i++) {}
        //#omp target teams
/*             ^ device construct */
        for (int i = 0; i < n; i++) {}
        //#omp parallel for schedul(static) schedule(dynamc)
/*                          ^ did you mean `schedule`? */
/*                                                   ^ did you mean `dynamic`? */
        for (int i = 0; i < n; i++) {}
        //#omp parallel for schedule(auto, 2) schedule(static)
/*                                         ^ takes no chunk size */
/*                                            ^ given twice */
        for (int i = 0; i < n; i++) {}
        //#omp parallel for nowait num_threads
/*                          ^ has no `nowait` clause */
        for (int i = 0; i < n; i++) {}
        //#omp parallel for num_threads(n +) private(n,) shared(a[0:n])
/*                                      ^ not a Java expression */
/*                                                     ^ a variable is missing */
/*                                                              ^ write `a` */
        for (int i = 0; i < n; i++) {}
        //#omp parallel for reduction(n) reduction(/:n) if
/*                                    ^ needs an operator */
/*                                                 ^ there is no reduction `/` */
/*                                                      ^ needs something in parentheses */
        for (int i = 0; i < n; i++) {}
        //#omp parallel for reduction(+:n
/*                          ^ never closed */
        for (int i = 0; i < n; i++) {}
        //#omp region objective(E : X < 1) param(n, range(1, 8))
/*                                  ^ X */
/*                                                        ^ a first value, a last value and a step */
        {}
        //#omp region param(n, list(a)) param(n, enum(a, 1, 2))
/*                             ^ range, enum */
/*                                                    ^ has an array */
        {}
        //#omp parallel for private(m) shared(other.n)
/*                                  ^ there is no variable `m` */
/*                                            ^ another object */
        for (int i = 0; i < n; i++) {}
    }
}
