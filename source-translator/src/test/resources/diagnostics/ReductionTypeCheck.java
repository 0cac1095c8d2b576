class ReductionTypeCheck {
    void f(String text, double real, boolean flag, int[][] grid) {
        //#omp parallel for reduction(+:text, grid, flag) reduction(^:real)
/*                                      ^ takes a primitive */
/*                                            ^ flat array */
/*                                                  ^ `+` is not defined */
/*                                                                    ^ `^` is not defined */
        for (int i = 0; i < 9; i++) {}
    }
}
