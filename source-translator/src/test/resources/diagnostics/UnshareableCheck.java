class UnshareableCheck {
    void f() {
        for (int i = 0; i < 9; i++) {
            //#omp task shared(i)
            System.out.println(i);
/*                             ^ use `firstprivate(i)` */
        }
    }
}
