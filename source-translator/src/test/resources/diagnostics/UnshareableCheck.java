class UnshareableCheck {
    void f() {
        for (int i = 0; i < 9; i++) {
            //#omp task shared(i)
            System.out.println(i);
/*                             ^ use `firstprivate(i)` */
        }
    }

    void g(int k) {
        switch (k) {
            case 1:
                var x = 1;
                break;
            default:
                //#omp parallel
                x = 2;
/*              ^ declare it before the `switch` */
        }
    }
}
