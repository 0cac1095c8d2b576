class CancelCheck {
    void f() {
        //#omp cancel for
/*             ^ directly in a `for` */
        //#omp parallel for ordered
        for (int i = 0; i < 9; i++) {
            //#omp cancel for
/*                 ^ cannot leave an `ordered` loop */
            //#omp cancellation point taskgroup
/*                 ^ directly in a `task` */
        }
    }
}
