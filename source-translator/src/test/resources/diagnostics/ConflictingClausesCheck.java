class ConflictingClausesCheck {
    void f(int a, int b, int j) {
        //#omp parallel for shared(a) private(a) firstprivate(b) lastprivate(b) shared(i)
/*                                            ^ already named in `shared` */
/*                                                                                     ^ the loop's variable */
        for (int i = 0; i < 9; i++) b = i;
        //#omp parallel for reduction(+:j)
/*                                      ^ the loop's variable */
        for (j = 0; j < 9; j++) {}
    }
}
