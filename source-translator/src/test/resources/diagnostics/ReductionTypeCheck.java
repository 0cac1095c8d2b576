class ReductionTypeCheck {
    void f(String text, double real, boolean flag, Long[][] grid) {
        //#omp parallel for reduction(+:text, grid, flag) reduction(^:real)
/*                                      ^ takes a primitive */
/*                                            ^ an array of them */
/*                                                  ^ `+` is not defined */
/*                                                                    ^ `^` is not defined */
        for (int i = 0; i < 9; i++) {}
    }
}
