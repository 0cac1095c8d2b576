class Missing {
    void f(int n, int sum, int[] a) {
        //#omp taskgroup task_reduction(+:sum)
/*                       ^ use `taskloop` with `reduction` */
        n++;
        //#omp parallel for linear(n) reduction(inscan, +:sum) lastprivate(conditional: n)
/*                          ^ compute the variable */
/*                                              ^ Arrays.parallelPrefix */
/*                                                                         ^ `conditional` */
        for (int i = 0; i < 9; i++) {
            //#omp scan inclusive(sum)
/*                 ^ Arrays.parallelPrefix */
            //#omp ordered depend(sink: i - 1)
/*                         ^ no doacross loops */
            a[i] = i;
        }
    }
}
