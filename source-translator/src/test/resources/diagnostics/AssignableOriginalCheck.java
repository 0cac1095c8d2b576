class AssignableOriginalCheck {
    void f(final int fixed, int captured) {
        //#omp region param(fixed, range(1, 2, 1)) param(captured, range(1, 2, 1))
/*                          ^ is final */
/*                                                       ^ captures at line 7 */
        {}
        Runnable later = () -> System.out.println(captured);
    }
}
