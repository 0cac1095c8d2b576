class PositiveClauseCheck {
    void f() {
        //#omp parallel for num_threads(0) schedule(dynamic, -4)
/*                                      ^ positive number */
/*                                                           ^ positive number */
        for (int i = 0; i < 9; i++) {}
    }
}
