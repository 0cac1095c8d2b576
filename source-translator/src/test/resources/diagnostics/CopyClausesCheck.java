class CopyClausesCheck {
    void f(int shared, int other) {
        //#omp parallel copyin(other)
/*                             ^ use `firstprivate(other)` */
        //#omp single copyprivate(shared)
/*                                ^ the whole team shares */
        shared = 1;
    }
}
