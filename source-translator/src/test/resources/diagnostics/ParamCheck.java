class ParamCheck {
    void f(int level, String name) {
        //#omp region param(level) param(name, range(1, 2, 1))
/*                          ^ range(first, last, step) */
/*                                       ^ holds numbers */
        level++;
/*      ^ the e-optimizer sets it */
    }
}
